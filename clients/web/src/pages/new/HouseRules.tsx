import type { JsonObject, JsonValue } from "@bufbuild/protobuf";
import type { JSX } from "preact";
import { odds } from "@/games/blackjack/rules";
import { Select, Switch } from "@/kit/fields";
import { percent } from "@/words/format";
import { t } from "@/words/words";

interface Props {
  /** The blackjack rules, as protobuf's JSON. One that is left out has the first of its choices. */
  rules: JsonObject;
  onChange(change: JsonObject): void;
}

/** The rules that tables most often differ in. The dealer says whether they go together. */
export function HouseRules({ rules, onChange }: Props): JSX.Element {
  const select = (field: string, label: string, options: [JsonValue, string][]): JSX.Element => (
    <Select
      label={label}
      value={rules[field] ?? options[0]?.[0] ?? null}
      options={options}
      onChange={(value) => onChange({ [field]: value })}
    />
  );
  const toggle = (field: string, label: string): JSX.Element => (
    <Switch label={label} value={rules[field] === true} onChange={(value) => onChange({ [field]: value })} />
  );
  const either = (field: string, label: string, off: string, on: string): JSX.Element => (
    <Switch label={label} value={rules[field] === on} onChange={(value) => onChange({ [field]: value ? on : off })} />
  );
  const payouts = [...new Set([200, 150, 120, 100, Number(rules.naturalPaysPct)])];
  const depths = [...new Set([0, 0.5, 0.65, 0.75, 0.85, 0.95, Number(rules.penetration ?? 0)])].sort();
  return (
    <div class="rows">
      {select(
        "decks",
        t("new.decks"),
        [1, 2, 3, 4, 5, 6, 7, 8, 0].map((count) => [count, count ? t("rules.decks", { count }) : t("rules.infinite")]),
      )}
      {rules.decks !== 0 &&
        select(
          "penetration",
          t("new.penetration"),
          depths.map((share) => [share, share ? percent(share, 0) : t("new.every_round")]),
        )}
      {rules.naturals &&
        select(
          "naturalPaysPct",
          t("new.pays"),
          payouts.map((pct) => [pct, odds(pct)]),
        )}
      {select("double", t("action.double"), [
        ["DOUBLE_ANY", t("new.any_two")],
        ["DOUBLE_8_TO_11", "8–11"],
        ["DOUBLE_9_TO_11", "9–11"],
        ["DOUBLE_10_TO_11", "10–11"],
        ["DOUBLE_NONE", t("new.never")],
      ])}
      {select(
        "maxHands",
        t("action.split"),
        [1, 2, 3, 4].map((n) => [n, n > 1 ? t("rules.max_hands", { n }) : t("new.never")]),
      )}
      {select("surrender", t("action.surrender"), [
        ["SURRENDER_NONE", t("new.never")],
        ["SURRENDER_LATE", t("rules.late_surrender")],
        ["SURRENDER_EARLY", t("rules.early_surrender")],
        ["SURRENDER_EARLY_TEN", t("rules.early_ten")],
      ])}
      {select(
        "charlie",
        t("new.charlie"),
        [0, 5, 6, 7].map((count) => [count, count ? t("new.cards", { n: count }) : t("new.never")]),
      )}
      {toggle("dealerHitsSoft17", t("rules.hits_soft_17"))}
      {toggle("doubleAfterSplit", t("new.double_after_split"))}
      {toggle("resplitAces", t("rules.resplit_aces"))}
      {toggle("hitSplitAces", t("rules.hit_split_aces"))}
      {either("doubleCards", t("rules.double_any_cards"), "DOUBLE_CARDS_TWO", "DOUBLE_CARDS_ANY")}
      {either("dealer22", t("rules.dealer_22"), "DEALER22_BUST", "DEALER22_PUSH")}
      {either("holeCard", t("rules.no_hole"), "HOLE_CARD_PEEK", "HOLE_CARD_NONE")}
      {rules.holeCard === "HOLE_CARD_NONE" && toggle("originalBetsOnly", t("rules.original_bets"))}
    </div>
  );
}
