import "./sparks.css";
import type { JSX } from "preact";

/** A burst of sparks, or falling confetti, over the nearest positioned ancestor. */
export function Sparks({ count, confetti }: { count: number; confetti?: boolean }): JSX.Element {
  return (
    <span class={confetti ? "sparks confetti" : "sparks"} aria-hidden="true">
      {Array.from({ length: count }, (_, i) => (
        // Multiples of the golden ratio scatter evenly.
        <i key={i} style={{ "--a": (i * 0.618) % 1, "--b": i / count }} />
      ))}
    </span>
  );
}
