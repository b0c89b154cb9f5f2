import type { JSX } from "preact";
import { Stack } from "@/kit/Chips";
import { chips, signed, tone } from "@/words/format";

/** Chips that lie on the felt: on a hand, on insurance or on a side bet. */
export interface Staked {
  cents: bigint;
  /** What they won or lost, once that is known. A seat's nets add up to its result. */
  net?: bigint;
}

export const staked = (cents: bigint, payout: bigint, settled: boolean): Staked => ({
  cents,
  net: settled ? payout - cents : undefined,
});

/** A stake, or what became of it. Winnings come to it from the dealer, and a lost stake goes the other way. */
export function Pile({ cents, net = 0n }: Staked): JSX.Element {
  return (
    <span class={net < 0n ? "pile taken" : "pile"}>
      {cents > 0n && <Stack key={cents} cents={cents} />}
      {net > 0n && (
        <span class="winnings">
          <Stack cents={net} />
        </span>
      )}
    </span>
  );
}

export function Amount({ cents, net }: Staked): JSX.Element | null {
  if (net === undefined) return cents > 0n ? <b class="stake">{chips(cents)}</b> : null;
  return <b class={`net ${tone(net)}`}>{net ? signed(net) : "±0"}</b>;
}
