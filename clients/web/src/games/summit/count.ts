import { create } from "@bufbuild/protobuf";
import { type Scored, ScoredSchema } from "@gen/summit/v1/summit_pb";

// A play's score is counted up in beats, one for each step. The count quickens as it goes, and a larger score ends in a
// longer and louder finish.

/** However many steps a score has, its count takes no more beats than this. */
const maxBeats = 30;
const [firstBeatMs, leastBeatMs, quickening] = [320, 70, 0.91];
/** A step that multiplies is held for this much longer. */
const multiplyingMs = 130;

export const maxHeat = 5;

/** Rates the points that a play has reached so far, from 0 below 100 to maxHeat at a million and more. */
export function heatOf(scored: Scored): number {
  const { chips, multHundredths } = scored.firings.at(-1) ?? scored;
  return Math.max(0, Math.min(String((chips * multHundredths) / 100n).length - 2, maxHeat));
}

/** How long a play's total takes to count up. */
export const rollMs = (scored: Scored): number => 150 + 220 * heatOf(scored);

/** How long a play's total stays on the felt. */
export const finishMs = (scored: Scored): number => rollMs(scored) + 550;

/** Whether a beat of a count is its last, which has the total. */
export const isTotal = ({ score, barred }: Scored): boolean => score > 0n || barred;

/** Returns the play as each beat shows it, with the pause before that beat. */
export function countUp(scored: Scored): { scored: Scored; pauseMs: number }[] {
  const { hand, scoring, firings } = scored;
  const length = Math.min(firings.length, maxBeats);
  const parts = Array.from({ length }, (_, i) =>
    create(ScoredSchema, { hand, scoring, firings: firings.slice(0, Math.ceil(((i + 1) * firings.length) / length)) }),
  );
  return [...parts, scored].map((part, i) => {
    const held = parts[i - 1]?.firings.at(-1)?.effect?.timesPct ? multiplyingMs : 0;
    return { scored: part, pauseMs: i && Math.max(firstBeatMs * quickening ** i, leastBeatMs) + held };
  });
}
