import { timestampDate } from "@bufbuild/protobuf/wkt";
import type { RatingPoint } from "@gen/dealer/v1/league_pb";
import type { JSX } from "preact";
import { ratingText } from "@/table/rating";
import { t, when } from "@/words/words";

/** As the contract's Rating says. */
const startingRating = 1000;
const mostDots = 30;

/** Returns two to five round values that enclose a range. */
function gridlines(low: number, high: number): number[] {
  const steps = [10, 20, 50, 100, 200, 500, 1000];
  const step = steps.find((size) => high - low <= 3 * size) ?? 1000 * Math.ceil((high - low) / 3000);
  const first = Math.floor(low / step);
  const last = Math.max(Math.ceil(high / step), first + 1);
  return Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step);
}

/** Plots a rating match by match. Only the line is stretched to the width, so the labels keep their size. */
export function RatingPlot({ history, fromStart }: { history: RatingPoint[]; fromStart: boolean }): JSX.Element {
  const values = [...(fromStart ? [startingRating] : []), ...history.map(({ rating }) => rating?.value ?? 0)];
  const lines = gridlines(Math.min(...values), Math.max(...values));
  const [low = 0, high = 0] = [lines[0], lines.at(-1)];
  const x = (i: number): number => (100 * i) / (values.length - 1 || 1);
  const y = (value: number): number => (100 * (high - value)) / (high - low);
  const points = values.map((value, i) => `${x(i)},${y(value)}`).join(" ");
  const dates = [history[0], history.at(-1)].map((point) => point?.finishedAt && when(timestampDate(point.finishedAt)));
  const label = t("rated.plot", { from: ratingText(values[0]), to: ratingText(values.at(-1)) });
  return (
    <div class="rating-plot">
      <svg role="img" aria-label={label}>
        {lines.map((value) => (
          <g key={value}>
            <line x2="100%" y1={`${y(value)}%`} y2={`${y(value)}%`} />
            <text x={-8} y={`${y(value)}%`}>
              {ratingText(value)}
            </text>
          </g>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${points} 100,100`} />
          <polyline points={points} />
        </svg>
        {values.map((value, i) => {
          const last = i === values.length - 1;
          return (
            (last || values.length <= mostDots) && <circle cx={`${x(i)}%`} cy={`${y(value)}%`} r={last ? 4.5 : 2.5} />
          );
        })}
      </svg>
      <p>
        <small>{dates[0] !== dates[1] && dates[0]}</small>
        <small>{dates[1]}</small>
      </p>
    </div>
  );
}
