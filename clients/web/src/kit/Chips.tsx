import "./chips.css";
import type { JSX } from "preact";

/** What the chips of each colour are worth, in cents. */
export const denominations = [100n, 500n, 2500n, 10000n, 50000n];

const tallest = 6;

export function Chip({ cents, label }: { cents: bigint; label?: string }): JSX.Element {
  return <span class={`chip chip-${denominations.indexOf(cents)}`}>{label}</span>;
}

/** A stack that suggests an amount. It is decoration: the amount is always written beside it. */
export function Stack({ cents }: { cents: bigint }): JSX.Element {
  const stack: bigint[] = [];
  let rest = cents;
  for (const worth of denominations.toReversed()) {
    for (; rest >= worth && stack.length < tallest; rest -= worth) stack.push(worth);
  }
  return (
    <span class="stack" aria-hidden="true">
      {stack.map((worth, i) => (
        <span key={i} style={{ "--level": i }}>
          <Chip cents={worth} />
        </span>
      ))}
    </span>
  );
}
