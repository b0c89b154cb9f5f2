import type { Action, Rules } from "@gen/blackjack/v1/blackjack_pb";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dealer } from "@/dealer/client";
import { tellSituation, tellSlip } from "@/games/blackjack/coach/record";
import { actionName } from "@/games/blackjack/tell";
import { Button } from "@/kit/Button";
import { Loaded, Notice, useLoad } from "@/kit/load";
import { t } from "@/words/words";
import { type Habit, type Question, questionsFor } from "./questions";

/** As in the terminal. */
const rightNeeded = 6;

function Quiz({ questions: [own, ...others] }: { questions: Question[] }): JSX.Element {
  const [asked, setAsked] = useState(own);
  const [right, setRight] = useState(0);
  const [verdict, setVerdict] = useState({ text: "", good: true });
  if (!asked || right === rightNeeded) return <Notice icon="fair" text={t("record.drill_done")} alert />;

  const situation = tellSituation(asked.hand, asked.column);
  const answer = (played: Action): void => {
    const good = played === asked.best;
    const text = good
      ? t("drill.strategy_right", { situation, played: actionName(played) })
      : t("record.drill_wrong", { slip: tellSlip({ ...asked, played, cost: 0 }) });
    setVerdict({ text, good });
    if (asked === own) setRight(good ? right + 1 : 0);
    setAsked((asked === own && others[Math.floor(Math.random() * others.length)]) || own);
  };
  return (
    <div class="drill">
      <p class="situation" aria-live="polite">
        {situation}
      </p>
      <div class="row">
        {asked.actions.map((action) => (
          <Button key={action} onClick={() => answer(action)}>
            {actionName(action)}
          </Button>
        ))}
      </div>
      <p class={verdict.good ? "verdict gain" : "verdict loss"} role="status">
        {verdict.text}
      </p>
      <span class="meter" style={{ "--share": right / rightNeeded }} />
      <small>{t("record.drill_progress", { n: right, all: rightNeeded })}</small>
    </div>
  );
}

/** Asks about a habit's hand and its neighbours in turn, until the player has it right. */
export function Drill({ habit, rules }: { habit: Habit; rules: Rules }): JSX.Element {
  const load = useLoad(async () => {
    const { chart } = await dealer.getChart({ source: { case: "rules", value: rules } });
    return questionsFor(habit, chart?.rows ?? []);
  }, []);
  return <Loaded load={load}>{(questions) => <Quiz questions={questions} />}</Loaded>;
}
