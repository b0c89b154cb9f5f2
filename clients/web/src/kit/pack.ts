/** Returns the 52 cards in ascending order. */
export const pack = (): number[] => Array.from({ length: 52 }, (_, i) => i + 4);
