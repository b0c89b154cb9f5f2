import type { Action } from "@gen/blackjack/v1/blackjack_pb";
import { stored } from "@/kit/stored";
import { t } from "@/words/words";
import { actionName } from "../tell";
import { tellSituation } from "./situation";

// Amounts here are cents, and those that are averages need not be whole.

export interface Slip {
  /** The chart's row and column. */
  hand: string;
  column: number;
  played: Action;
  best: Action;
  cost: number;
}

export interface GradedRound {
  net: number;
  /** What following the chart brings on average, at this bet. */
  byRules: number;
  /** What the side bets bring on average. They are a choice, so it is no part of luck. */
  bySides?: number;
  decisions: number;
  slips: Slip[];
}

export const roundsKept = 1000;

/** The rounds that this browser played for the player's own chips, oldest first. */
export const record = stored<GradedRound[]>("coach.rounds", []);

/** Whether the coach points out each mistake. It grades either way. */
export const speaks = stored("coach.speaks", false);

export { tellSituation };

export const tellSlip = ({ hand, column, best, played }: Slip): string =>
  t("coach.slip", { situation: tellSituation(hand, column), best: actionName(best), played: actionName(played) });
