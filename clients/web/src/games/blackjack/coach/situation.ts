import type { Mistake } from "@gen/blackjack/v1/advice_pb";
import { rankOf } from "@/kit/cards";
import { t } from "@/words/words";
import { actionName } from "../tell";

export const upcards = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"];

/** Adds to a situation what follows "with" in a row's label, such as "4 cards and a free bet". */
export const withCase = (situation: string, narrowed: string): string =>
  narrowed
    .split(" and ")
    .filter(Boolean)
    .reduce(
      (sofar, part) =>
        part.endsWith(" cards")
          ? t("chart.situation", { situation: sofar, n: part.split(" ")[0] ?? "" })
          : t(`chart.with_${part.replace(/^a /, "").replaceAll(" ", "_")}`, { situation: sofar }),
      situation,
    );

/** Words a chart's column: an upcard, or a total of the dealer's such as "hard 14". */
export function tellColumn(label: string): string {
  const [kind, n] = label.split(" ");
  return n ? t(`chart.dealer_${kind}`, { n }) : label;
}

/** Returns a hand's label as the dealer writes it in a mistake. A total of the dealer's is then part of it. */
export const handAgainst = (hand: string, column = ""): string =>
  column.includes(" ") ? `${hand} against ${column}` : hand;

/** Words a cell of the chart. The column is an index among the upcards, unless the hand names a total of the dealer's. */
export function tellSituation(hand: string, column: number): string {
  const [row = "", total] = hand.split(" against ");
  const [wide = "", narrowed = ""] = row.split(" with ");
  const [kind, n = ""] = wide.split(" ");
  const upcard = tellColumn(total ?? upcards[column] ?? "");
  return withCase(t(kind === "pair" && n === "A" ? "situation.aces" : `situation.${kind}`, { n, upcard }), narrowed);
}

/** Words a mistake: the situation, the right play and the wrong one. */
export function tellMistake({ hand, upcard, best, played }: Mistake): string {
  const column = rankOf(upcard) === 1 ? 9 : Math.min(rankOf(upcard), 10) - 2;
  return t("coach.slip", {
    situation: tellSituation(hand, column),
    best: actionName(best),
    played: actionName(played),
  });
}
