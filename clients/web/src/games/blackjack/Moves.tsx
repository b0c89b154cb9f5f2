import { Action } from "@gen/blackjack/v1/blackjack_pb";
import type { Prompt } from "@gen/dealer/v1/event_pb";
import type { JSX } from "preact";
import { Button } from "@/kit/Button";
import { lateTapMs, type Sitting } from "@/table/sitting";
import type { Coach } from "./coach/coach";
import { actionName, tellWorth } from "./tell";

/** The terminal's keys, in the order of the buttons. */
export const actionKeys = new Map([
  [Action.HIT, "h y"],
  [Action.STAND, "s n"],
  [Action.INSURE, "y"],
  [Action.DECLINE, "n"],
  [Action.CONTINUE, "c"],
  [Action.DOUBLE, "d"],
  [Action.SPLIT, "p"],
  [Action.SURRENDER, "r"],
  [Action.RESCUE, "r"],
]);

const rarer = [Action.DOUBLE, Action.SPLIT, Action.SURRENDER];

export function Moves({
  sitting,
  prompt,
  coach,
}: {
  sitting: Sitting;
  prompt: Prompt;
  coach?: Coach;
}): JSX.Element | null {
  if (prompt.question.case !== "blackjack") return null;
  const question = prompt.question.value;
  const offered = [...actionKeys.keys()].filter((action) => question.actions.includes(action));
  const hint = coach?.hint.value;
  const values = hint?.turnId === prompt.turnId ? hint.values : [];

  // Hit is the only move that a player means to make twice in quick succession.
  const play = (action: Action): void => {
    if (sitting.answer({ case: "blackjack", value: { action } }) && action !== Action.HIT) sitting.guard(lateTapMs);
  };

  const row = (actions: Action[]): JSX.Element => (
    <div class="row">
      {actions.map((action) => {
        const value = values.find((valued) => valued.action === action);
        return (
          <Button
            key={action}
            class={`move move-${action} ${value && value === values[0] ? "primary" : ""}`}
            keys={actionKeys.get(action)}
            onClick={() => play(action)}
          >
            {actionName(action, question.freeActions.includes(action))}
            {value && <small>{tellWorth(value.ev, question)}</small>}
          </Button>
        );
      })}
    </div>
  );

  const upper = offered.filter((action) => rarer.includes(action));
  return (
    <div class="moves">
      {row(offered.filter((action) => !upper.includes(action)))}
      {upper.length > 0 && row(upper)}
    </div>
  );
}
