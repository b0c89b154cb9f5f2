import type { ActionValue, Mistake } from "@gen/blackjack/v1/advice_pb";
import type { Question, Rules } from "@gen/blackjack/v1/blackjack_pb";
import type { GetChartResponse } from "@gen/dealer/v1/coach_pb";
import type { Prompt } from "@gen/dealer/v1/event_pb";
import type { Result } from "@gen/dealer/v1/table_pb";
import { signal } from "@preact/signals";
import { dealer } from "@/dealer/client";
import { explain } from "@/dealer/errors";
import { edgesOf } from "@/table/edges";
import type { Sitting } from "@/table/sitting";
import type { Table } from "@/table/table";
import { percent, rounded } from "@/words/format";
import { list, t } from "@/words/words";
import { actionName, tellWorth } from "../tell";
import { type GradedRound, gradedHistory, roundsShown, speaks } from "./record";
import { tellMistake } from "./situation";

/** Passes on the dealer's advice and grades. It works out nothing itself. */
export class Coach {
  readonly hint = signal<{ turnId: bigint; values: ActionValue[] } | undefined>(undefined);
  /** The latest results of this sitting. */
  readonly results = signal<Result[]>([]);
  private readonly source: { case: "table"; value: string } | { case: "rules"; value: Rules };

  constructor(
    private readonly table: Table,
    rules: Rules,
  ) {
    this.source = table.info.name ? { case: "table", value: table.info.name } : { case: "rules", value: rules };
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
      sitting.say(`${t(best === reading.action ? "coach.best" : "coach.best_or_chart", blanks)} ${t("felt.averages")}`);
      const values = list(advice.values.map(({ action, ev }) => `${actionName(action)} ${tellWorth(ev, question)}`));
      this.table.tell(values);
    } catch (error) {
      sitting.say(explain(error), true);
    }
  }

  /** Puts the tournament strategy's bet in the bet box, for the player to place or change. */
  async adviseBet(sitting: Sitting, prompt: Prompt): Promise<void> {
    try {
      const kind = (await dealer.hint({ prompt })).command?.kind;
      if (kind?.case !== "bet" || sitting.prompt.value !== prompt) return;
      sitting.openWager?.choose(kind.value.amountCents);
      sitting.say(t("coach.match_bet", { bet: kind.value.amountCents }));
    } catch (error) {
      sitting.say(explain(error), true);
    }
  }

  /** Tells of a mistake. One that still beat the chart's play, for the cards seen, is not worth a remark. */
  pointOut(sitting: Sitting, mistake: Mistake): void {
    const lost = mistake.lostBets;
    if (!speaks.value || lost <= 0) return;
    const cost = rounded(lost * Number(this.table.lastBet));
    const blanks = { slip: tellMistake(mistake), cost, percent: percent(lost, lost < 0.001 ? 2 : 1) };
    sitting.say(t("coach.mistake", blanks), true);
  }

  settle(result: Result): void {
    this.results.value = [...this.results.value.slice(1 - roundsShown), result];
  }

  /** Returns the rounds to plot. The dealer keeps no history of practice, so there they are those of this sitting. */
  async rounds(): Promise<GradedRound[]> {
    if (!this.table.practice) return gradedHistory(this.table.info.match);
    const edges = await edgesOf(this.table);
    return this.results.value.map((result) => ({ result, edges }));
  }
}
