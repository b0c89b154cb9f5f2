import { base64Decode, base64Encode } from "@bufbuild/protobuf/wire";
import type { DrillQuestion, DrillTopic } from "@gen/blackjack/v1/drill_pb";
import type { DrillRequest, DrillResponse } from "@gen/dealer/v1/drill_pb";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { dealer } from "@/dealer/client";
import { explain } from "@/dealer/errors";
import { actionKeys } from "@/games/blackjack/Moves";
import { actionName } from "@/games/blackjack/tell";
import { Button } from "@/kit/Button";
import { Card, Fan } from "@/kit/Card";
import { stored } from "@/kit/stored";
import { t } from "@/words/words";
import { Keypad } from "./Keypad";
import { tellMark, tellQuestion, topicName } from "./tell";

/** The dealer's record of this browser's drills, in base64. */
const progress = stored("drills", "");

export interface Setup {
  topic: DrillTopic;
  rules: { preset: string };
  counter: { system: string; bets: string; runningOnly: boolean };
}

export const startSpell = (setup: Setup): Promise<DrillResponse> =>
  dealer.drill({ ...setup, progress: base64Decode(progress.value) });

function Answers({
  question,
  send,
}: {
  question: DrillQuestion;
  send(answer: DrillRequest["answer"]): void;
}): JSX.Element {
  if (!question.play) return <Keypad onAnswer={(value) => send({ case: "number", value })} />;
  return (
    <div class="row">
      {[question.play.atOrAbove, question.play.below].sort().map((value) => (
        <Button key={value} keys={actionKeys.get(value)} onClick={() => send({ case: "action", value })}>
          {actionName(value)}
        </Button>
      ))}
    </div>
  );
}

/** One question after another. A missed one stays on show beside its correction, until the player moves on. */
export function Spell({ setup, first }: { setup: Setup; first: DrillResponse }): JSX.Element | null {
  const [last, setLast] = useState(first);
  const [missed, setMissed] = useState<DrillQuestion>();
  const [told, setTold] = useState({ text: "", good: true });
  const sending = useRef(false);
  const question = missed ?? last.question;
  if (!question || !last.spell || !last.ever) return null;

  const send = async (answer: DrillRequest["answer"]): Promise<void> => {
    if (sending.current) return;
    sending.current = true;
    try {
      const next = await dealer.drill({ ...setup, progress: last.progress, answer });
      progress.value = base64Encode(next.progress);
      setLast(next);
      setMissed(next.right ? undefined : question);
      setTold({ text: tellMark(question, next.right ?? false), good: next.right ?? false });
    } catch (error) {
      setTold({ text: explain(error), good: false });
    }
    sending.current = false;
  };
  const moveOn = (): void => {
    setMissed(undefined);
    setTold({ text: "", good: true });
  };
  const { asked, right } = last.spell;
  return (
    <>
      <div class="cloth" data-asked={asked}>
        <small>
          {t(`drill.${topicName(setup.topic)}_lesson`, {
            system: last.system,
            legend: last.legend,
            rounding: t("rounding.floor"),
          })}
        </small>
        {question.play && <Card card={question.play.upcard} />}
        {question.cards.length > 0 && <Fan key={question.cards.join()} cards={question.cards} />}
        <p aria-live="polite">{tellQuestion(setup.topic, question)}</p>
      </div>
      <p role="status" class={told.good ? "gain" : "loss"}>
        {told.text}
      </p>
      {missed ? (
        <Button class="primary" keys="Enter" onClick={moveOn}>
          {t("key.next")}
        </Button>
      ) : (
        <Answers key={asked} question={question} send={send} />
      )}
      <small>
        {t("drill.summary", { asked, right, asked_ever: last.ever.asked, right_ever: last.ever.right })}{" "}
        {t("drill.streak", { n: last.streak })}
      </small>
    </>
  );
}
