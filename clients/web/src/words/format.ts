// All three languages write numbers alike.

const minus = (text: string): string => text.replace("-", "−");

/** Writes cents as chips, with two decimals or none. */
export function chips(cents: bigint): string {
  const size = cents < 0n ? -cents : cents;
  const fraction = size % 100n ? `.${String(size % 100n).padStart(2, "0")}` : "";
  return (cents < 0n ? "−" : "") + (size / 100n).toLocaleString("en") + fraction;
}

export const signed = (cents: bigint): string => (cents > 0n ? "+" : "") + chips(cents);

/** Makes cents of an average, which is no whole number of them. */
export const rounded = (cents: number): bigint => BigInt(Math.round(cents));

export const percent = (share: number, decimals: number): string => `${minus((100 * share).toFixed(decimals))}%`;

/** Names the class that colours a gain or a loss. */
export const tone = (cents: bigint): string => (cents > 0n ? "gain" : cents < 0n ? "loss" : "even");
