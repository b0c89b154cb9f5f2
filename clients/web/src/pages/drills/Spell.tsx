import "./spell.css";
import { type DrillQuestion, DrillTopic } from "@gen/blackjack/v1/drill_pb";
import type { DrillRequest, DrillResponse } from "@gen/dealer/v1/drill_pb";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { explain } from "@/dealer/errors";
import { actionKeys } from "@/games/blackjack/Moves";
import { actionName } from "@/games/blackjack/tell";
import { Button } from "@/kit/Button";
import { Fan } from "@/kit/Card";
import { Notice } from "@/kit/load";
import { t } from "@/words/words";
import { answer, type Setup } from "./ask";
import { Keypad } from "./Keypad";
import { tellHabit, tellLesson, tellMark, tellQuestion } from "./tell";

/** A correction stays at least this long, so that a second Enter or tap cannot skip it. */
const correctionMs = 700;

type Send = (given: DrillRequest["answer"]) => void;

/** Each step of a ramp, such as "+2 = 4", stands out and stays on one line. */
function Lesson({ text }: { text: string }): JSX.Element {
  return <small>{text.split(/([-+]\d+ = \d+)/).map((part, i) => (i % 2 ? <b key={part}>{part}</b> : part))}</small>;
}

function Cards({ question: { play, cards } }: { question: DrillQuestion }): JSX.Element | null {
  if (!play) return cards.length > 0 ? <Fan key={cards.join()} cards={cards} /> : null;
  const sides = { "drills.your_hand": cards, "dealer.label": play.hole ? [play.upcard, play.hole] : [play.upcard] };
  return (
    <div class="sides">
      {Object.entries(sides).map(([label, held]) => (
        <figure key={label + held.join()}>
          <Fan cards={held} />
          <figcaption>{t(label)}</figcaption>
        </figure>
      ))}
    </div>
  );
}

function Answers({ question, send }: { question: DrillQuestion; send: Send }): JSX.Element {
  if (!question.play) return <Keypad onAnswer={(value) => send({ case: "number", value })} />;
  // The second half of a double tap would answer the next question unseen.
  const dropSecondTap = (event: MouseEvent): void => {
    if (event.detail > 1) event.stopPropagation();
  };
  return (
    <div class="row" onClickCapture={dropSecondTap}>
      {question.play.choices.map((value) => (
        <Button key={value} keys={actionKeys.get(value)} onClick={() => send({ case: "action", value })}>
          {actionName(value)}
        </Button>
      ))}
    </div>
  );
}

function Next({ onClick }: { onClick(): void }): JSX.Element {
  const [ready, setReady] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setReady(true), correctionMs);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Button class="primary" keys="Enter" disabled={!ready} onClick={onClick}>
      {t("key.next")}
    </Button>
  );
}

function Score({ last, first }: { last: DrillResponse; first: DrillResponse }): JSX.Element {
  if (last.habit)
    return (
      <>
        <span class="meter" style={{ "--share": 1 - last.habitOwed / first.habitOwed }} />
        <small>{tellHabit(last)}</small>
      </>
    );
  const { asked = 0, right = 0 } = last.spell ?? {};
  const ever = { asked_ever: last.ever?.asked ?? 0, right_ever: last.ever?.right ?? 0 };
  return (
    <small>
      {t("drill.summary", { asked, right, ...ever })} {t("drill.streak", { n: last.streak })}
    </small>
  );
}

/** One question after another. A missed one stays on show beside its correction, until the player moves on. */
export function Spell({ setup, first }: { setup: Setup; first: DrillResponse }): JSX.Element | null {
  const [last, setLast] = useState(first);
  const [missed, setMissed] = useState<DrillQuestion>();
  const [told, setTold] = useState({ text: "", good: true });
  const sending = useRef(false);
  const question = missed ?? last.question;
  if (!question) return null;
  if (last.habit && last.habitOwed === 0 && !missed) return <Notice icon="fair" text={t("drill.habit_done")} alert />;

  const send = async (given: DrillRequest["answer"]): Promise<void> => {
    if (sending.current) return;
    sending.current = true;
    try {
      const next = await answer(setup, last, given);
      setLast(next);
      setMissed(next.right ? undefined : question);
      setTold({ text: tellMark(question, given, next), good: next.right ?? false });
    } catch (error) {
      setTold({ text: explain(error), good: false });
    }
    sending.current = false;
  };
  const moveOn = (): void => {
    setMissed(undefined);
    setTold({ text: "", good: true });
  };
  const topic = setup.topic ?? DrillTopic.UNSPECIFIED;
  return (
    <div class="spell">
      <div class="cloth" data-asked={last.spell?.asked}>
        {!last.habit && <Lesson text={tellLesson(question, last)} />}
        <Cards question={question} />
        <p aria-live="polite">{tellQuestion(topic, question)}</p>
      </div>
      <p role="status" class={told.good ? "gain" : "loss"}>
        {told.text}
      </p>
      {missed ? <Next onClick={moveOn} /> : <Answers key={last.spell?.asked} question={question} send={send} />}
      <Score last={last} first={first} />
    </div>
  );
}
