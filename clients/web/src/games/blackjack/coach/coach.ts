import type { ActionValue } from "@gen/blackjack/v1/advice_pb";
import type { Action, Question, Rules } from "@gen/blackjack/v1/blackjack_pb";
import type { GetChartResponse } from "@gen/dealer/v1/coach_pb";
import type { Result } from "@gen/dealer/v1/table_pb";
import { type Signal, signal } from "@preact/signals";
import { dealer } from "@/dealer/client";
import { explain } from "@/dealer/errors";
import { edgesOf } from "@/table/edges";
import type { Sitting } from "@/table/sitting";
import { netOf, type Table } from "@/table/table";
import { bets, percent, rounded } from "@/words/format";
import { list, t } from "@/words/words";
import { actionName } from "../tell";
import { type GradedRound, record, roundsKept, type Slip, speaks, tellSlip } from "./record";
import { handAgainst } from "./situation";

/** Passes on the dealer's advice, and keeps score of it. Every value and verdict is the dealer's. */
export class Coach {
  readonly hint = signal<{ turnId: bigint; values: ActionValue[] } | undefined>(undefined);
  /** Chips at practice, in a match or in a challenge are not the player's own, so their rounds last only for the sitting. */
  readonly rounds: Signal<GradedRound[]>;
  private readonly source: { case: "table"; value: string } | { case: "rules"; value: Rules };
  private grades: Promise<Slip | undefined>[] = [];

  constructor(
    private readonly table: Table,
    rules: Rules,
  ) {
    this.source = table.info.name ? { case: "table", value: table.info.name } : { case: "rules", value: rules };
    this.rounds = table.practice || table.info.match || rules.goalCents ? signal([]) : record;
  }

  chart(question?: Question): Promise<GetChartResponse> {
    return dealer.getChart({ source: this.source, question });
  }

  async advise(sitting: Sitting, turnId: bigint, question: Question): Promise<void> {
    try {
      const [{ advice }, { reading }] = await Promise.all([
        dealer.advise({ source: this.source, question }),
        this.chart(question),
      ]);
      const best = advice?.values[0]?.action;
      if (!advice || !best || !reading || sitting.prompt.value?.turnId !== turnId) return;
      this.hint.value = { turnId, values: advice.values };
      const blanks = { best: actionName(best), chart: actionName(reading.action) };
      sitting.say(t(best === reading.action ? "coach.best" : "coach.best_or_chart", blanks));
      const values = list(advice.values.map(({ action, ev }) => `${actionName(action)} ${bets(ev)}`));
      this.table.tell(t("coach.values", { values }));
    } catch (error) {
      sitting.say(explain(error), true);
    }
  }

  grade(sitting: Sitting, question: Question, played: Action): void {
    const grade = this.chart(question).then(({ chart, reading }) => {
      const lost = reading?.mistakes.find(({ action }) => action === played)?.lostBets;
      if (!reading || !lost) return undefined;
      const { column, action: best } = reading;
      const hand = handAgainst(reading.hand, chart?.columns[column]);
      const slip = { hand, column, played, best, cost: lost * Number(question.betCents) };
      const blanks = { slip: tellSlip(slip), cost: rounded(slip.cost), percent: percent(lost, lost < 0.001 ? 2 : 1) };
      if (speaks.value) sitting.say(t("coach.mistake", blanks), true);
      return slip;
    });
    grade.catch(() => undefined); // settle deals with a failure
    this.grades.push(grade);
  }

  /** Records a round. One that could not be graded is left out, since its mistakes would pass for luck. */
  settle(result: Result): void {
    Promise.all([this.chart(), edgesOf(this.table), ...this.grades.splice(0)]).then(
      ([{ chart }, edges, ...grades]) => {
        const costs = result.sideBets.map((bet) => (edges?.sideBetEdges[bet.name] ?? 0) * Number(bet.stakedCents));
        const round = {
          net: Number(netOf(result)),
          byRules: (chart?.expectedBets ?? 0) * Number(result.betCents),
          bySides: costs.reduce((sum, cost) => sum - cost, 0),
          decisions: grades.length,
          slips: grades.filter((slip) => slip !== undefined),
        };
        this.rounds.value = [...this.rounds.value.slice(1 - roundsKept), round];
      },
      () => undefined,
    );
  }
}
