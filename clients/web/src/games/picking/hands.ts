import { CategorySchema } from "@gen/ladder/v1/ladder_pb";
import { rankOf } from "@/kit/cards";
import { t, word } from "@/words/words";

// This folder holds what the games of poker hands share: picking cards, their score, and the buttons around them.

/** A card, and its mark in a game that has marks. */
export interface Marked {
  face: number;
  mark?: number;
}

const height = ({ face, mark = 0 }: Marked): number => 256 * (rankOf(face) === 1 ? face + 52 : face) + mark;

/** Sorts cards by rank from the ace down, then by suit and by mark. */
export const displayOrder = <C extends Marked>(cards: C[]): C[] => cards.toSorted((a, b) => height(b) - height(a));

/** Finds a place among some cards for each that is named. */
export function placesOf(named: Marked[], among: Marked[]): number[] {
  const places: number[] = [];
  for (const card of named)
    places.push(among.findIndex((other, i) => height(other) === height(card) && !places.includes(i)));
  return places;
}

export const categoryName = (category: number): string => t(`ladder.category.${word(CategorySchema, category)}`);

/** Writes points, which `t` would take for cents. */
export const points = (value: bigint | number): string => value.toLocaleString("en");
