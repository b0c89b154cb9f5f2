import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { reducedMotion } from "@/table/pacer";
import { t } from "@/words/words";
import { categoryName, points } from "./hands";

/** A number that counts up to its value, starting `from` another when it first appears. */
export function Rolling({ value, from = value, ms }: { value: bigint; from?: bigint; ms: number }): JSX.Element {
  const [shown, setShown] = useState(from);
  useEffect(() => {
    if (value <= shown || reducedMotion.matches) return setShown(value);
    const start = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const left = Math.max(1 - (performance.now() - start) / ms, 0) ** 2;
      setShown(value - ((value - shown) * BigInt(Math.round(1e6 * left))) / 1_000_000n);
      if (left > 0) frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [value]);
  return <>{points(reducedMotion.matches || value < shown ? value : shown)}</>;
}

interface ScoreboardProps {
  score: bigint;
  target: bigint;
  /** What the picked cards would add. */
  gain?: bigint;
  /** Unset where it is not known. */
  left?: { playsLeft: number; discardsLeft: number };
}

/** The rung's score against its target, between the plays and the discards that are left. */
export function Scoreboard({ score, target, gain = 0n, left }: ScoreboardProps): JSX.Element {
  const share = (part: bigint): number => Math.min(Number(part) / Number(target), 1);
  const turns = (kind: string, label: string, n?: number): JSX.Element => (
    <p class={n === undefined ? undefined : kind}>
      <b key={n}>{n}</b>
      <small>{left && label}</small>
    </p>
  );
  const blanks = { score: points(score), target: points(target) };
  return (
    <div class="score" style={{ "--digits": 1.6 * blanks.score.length + blanks.target.length + 2 }}>
      {turns("plays", t("ladder.pane.plays"), left?.playsLeft)}
      <div role="img" aria-label={t("ladder.score", blanks)}>
        <b>
          <Rolling value={score} ms={400} />
        </b>{" "}
        /&nbsp;{blanks.target}
        <span class="meter" style={{ "--share": share(score), "--reach": share(score + gain) }} />
      </div>
      {turns("discards", t("ladder.pane.discards"), left?.discardsLeft)}
    </div>
  );
}

interface SumProps {
  category: number;
  chips: string;
  mult: string;
  /** Unset while the play is being counted. */
  total?: bigint;
  /** How long the total takes to count up from nothing. */
  rollMs?: number;
  /** Follows the hand's name. */
  children?: ComponentChildren;
}

/** A play's hand, and its chips times its multiplier. */
export function Sum({ category, chips, mult, total, rollMs, children }: SumProps): JSX.Element {
  const digits = chips.length + mult.length + (total === undefined ? 6 : points(total).length + 9);
  return (
    <span class="sum" style={{ "--digits": digits }}>
      <span class="called">
        <b>{categoryName(category)}</b> {children}
      </span>{" "}
      <span class="product">
        <b key={`chips ${chips}`} class="base">
          {chips}
        </b>
        {" × "}
        <b key={`mult ${mult}`} class="times">
          {mult}
        </b>
        {total !== undefined && " = "}
        {total !== undefined && (
          <b class="total">{rollMs ? <Rolling value={total} from={0n} ms={rollMs} /> : points(total)}</b>
        )}
      </span>
    </span>
  );
}

export interface HandValue {
  category: number;
  chips: number;
  mult: number;
  /** Further columns. */
  notes?: string[];
  marked?: boolean;
}

/** What each kind of hand is worth, given from the lowest. */
export function HandValues({ rows }: { rows: HandValue[] }): JSX.Element {
  return (
    <table class="hand-values">
      <caption>{t("ladder.pane.hands")}</caption>
      <tbody>
        {rows.toReversed().map(({ category, chips, mult, notes = [], marked }) => (
          <tr key={category} aria-current={marked || undefined}>
            <th scope="row">{categoryName(category)}</th>
            {[...notes, `${chips} × ${mult}`].map((text, i) => (
              <td key={i}>{text}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
