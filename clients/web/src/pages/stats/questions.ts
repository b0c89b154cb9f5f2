import { Action } from "@gen/blackjack/v1/blackjack_pb";
import type { ChartRow } from "@gen/blackjack/v1/chart_pb";
import type { Slip } from "@/games/blackjack/coach/record";

export type Habit = Omit<Slip, "cost">;

export interface Question {
  hand: string;
  column: number;
  actions: Action[];
  best: Action;
}

const plain = [Action.HIT, Action.STAND];
const kindOf = (hand: string): string | undefined => hand.split(" ")[0];

/**
 * Returns the habit's own question, and then those of the cells around it in the chart, so that the player learns where
 * the play changes. A habit that arose where the chart's first choice was not open is asked in the same way.
 */
export function questionsFor(habit: Habit, chart: ChartRow[]): Question[] {
  const rows = chart.filter(({ hand }) => kindOf(hand) === kindOf(habit.hand));
  const at = rows.findIndex(({ hand }) => hand === habit.hand);
  const cell = rows[at]?.cells[habit.column];
  const choice = (["action", "otherwise"] as const).find((which) => cell?.[which] === habit.best);
  if (!choice) return [{ ...habit, actions: [habit.played, habit.best].sort() }]; // such as insurance, which has no row
  const used = rows.flatMap(({ cells }) => cells.map((each) => each[choice]));
  const actions = [...new Set([...plain, ...used, habit.played])].sort();
  const around = rows
    .slice(Math.max(at - 1, 0), at + 2)
    .flatMap(({ hand, cells }) =>
      cells
        .map((each, column) => ({ hand, column, actions, best: each[choice] }))
        .filter(
          ({ column }) => Math.abs(column - habit.column) <= 2 && (hand !== habit.hand || column !== habit.column),
        ),
    );
  return [{ ...habit, actions }, ...around];
}
