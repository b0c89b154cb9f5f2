import { PlayerError } from "@/dealer/errors";
import { list, t } from "@/words/words";

// A card is rank × 4 + suit, as in cards.proto. 0 lies face down.

const ranks = "?A23456789TJQK";
const suits = "cdhs";

export const rankOf = (card: number): number => card >> 2;
export const suitOf = (card: number): number => card & 3;

/** Writes a rank as a card's corner does. */
export const rankMark = (rank: number): string => (rank === 10 ? "10" : ranks.charAt(rank));

export const rankName = (rank: number): string => (rank > 1 && rank <= 10 ? String(rank) : t(`rank.${ranks[rank]}`));

/** Names cards as they are spoken. */
export function cardNames(cards: number[]): string {
  const name = (card: number): string =>
    t("card.name", { rank: rankName(rankOf(card)), suit: t(`suit.${suits[suitOf(card)]}`) });
  return list(cards.map((card) => (card ? name(card) : t("card.face_down"))));
}

/** Reads cards written as "As Td". */
export function parseCards(text: string): number[] {
  return (text.match(/[^\s,]+/g) ?? []).map((code) => {
    const [, rank, suit] = /^(10|[2-9atjqk])([cdhs])$/.exec(code.toLowerCase()) ?? [];
    if (!rank || !suit) throw new PlayerError(t("ladder.refused.notation"));
    return 4 * ranks.indexOf(rank === "10" ? "T" : rank.toUpperCase()) + suits.indexOf(suit);
  });
}
