import { term } from "@/words/term";

/** Stakes in cents, by the side bet's name. */
export type Sides = Record<string, bigint>;

export const sideName = (name: string): string => term("side", name);

export const sumOf = (sides: Sides): bigint => Object.values(sides).reduce((sum, cents) => sum + cents, 0n);
