import { create } from "@bufbuild/protobuf";
import {
  BothBust,
  Dealer22,
  Double,
  DoubleCards,
  DoubleThen,
  HoleCard,
  type Rules,
  RulesSchema,
  Surrender,
} from "@gen/blackjack/v1/blackjack_pb";
import type { Rules as AnyRules } from "@gen/dealer/v1/table_pb";
import { t } from "@/words/words";
import { tellPayTable } from "./sides";

export const rulesOf = ({ game }: AnyRules): Rules => (game.case === "blackjack" ? game.value : create(RulesSchema));

/** Writes a payout in percent as odds: 150 is 3:2. */
export function odds(pct: number): string {
  let [divisor, rest] = [100, pct];
  while (rest) [divisor, rest] = [rest, divisor % rest];
  return `${pct / divisor}:${100 / divisor}`;
}

/** Lists the rules that a player must know: the two that a table has printed on it, then the rest. */
export function describe(rules: Rules): string[] {
  const { decks = 0, maxHands = 1, dealerMaxDraws = 0, bankrollCents = 0n, goalCents = 0n } = rules;
  const doubles = rules.double !== Double.DOUBLE_NONE;
  const splits = maxHands > 1;
  return [
    rules.naturals && !rules.acesLow
      ? t("rules.pays", { ratio: odds(rules.naturalPaysPct ?? 100) })
      : t("rules.no_naturals"),
    t(rules.dealerHitsSoft17 && !rules.acesLow ? "rules.hits_soft_17" : "rules.stands_17"),
    decks ? t("rules.decks", { count: decks }) : t("rules.infinite"),
    rules.acesLow && t("rules.aces_low"),
    rules.bothBust === BothBust.PUSH && t("rules.both_bust"),
    rules.dealer22 === Dealer22.PUSH && t("rules.dealer_22"),
    rules.charlie && t("rules.charlie", { n: rules.charlie }),
    dealerMaxDraws > 0 && t("rules.max_draws", { count: dealerMaxDraws }),
    rules.holeCard === HoleCard.NONE && t("rules.no_hole"),
    rules.holeCard === HoleCard.NONE && rules.originalBetsOnly && t("rules.original_bets"),
    !doubles && t("rules.no_double"),
    rules.double === Double.DOUBLE_8_TO_11 && t("rules.double_on", { totals: "8–11" }),
    rules.double === Double.DOUBLE_9_TO_11 && t("rules.double_on", { totals: "9–11" }),
    rules.double === Double.DOUBLE_10_TO_11 && t("rules.double_on", { totals: "10–11" }),
    doubles && rules.doubleCards === DoubleCards.ANY && t("rules.double_any_cards"),
    doubles && rules.doubleThen === DoubleThen.PLAY_ON && t("rules.play_on"),
    doubles && splits && !rules.doubleAfterSplit && t("rules.no_double_after_split"),
    splits ? t("rules.max_hands", { n: maxHands }) : t("rules.no_split"),
    maxHands > 2 && rules.resplitAces && t("rules.resplit_aces"),
    splits && rules.hitSplitAces && t("rules.hit_split_aces"),
    rules.surrender === Surrender.LATE && t("rules.late_surrender"),
    rules.surrender === Surrender.EARLY && t("rules.early_surrender"),
    rules.surrender === Surrender.EARLY_TEN && t("rules.early_ten"),
    ...rules.sideBets.map(tellPayTable),
    goalCents > 0n && t("rules.challenge", { bankroll: bankrollCents, goal: goalCents }),
  ].filter((rule) => typeof rule === "string");
}
