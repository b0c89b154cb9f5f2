import "./coach.css";
import type { JSX } from "preact";
import { Notice } from "@/kit/load";
import { netOf } from "@/table/table";
import { percent, rounded, signed, tone } from "@/words/format";
import { list, t } from "@/words/words";
import type { GradedRound } from "./record";
import { tellMistake } from "./situation";

const mistakesShown = 3;
const [width, height, margin] = [320, 150, 8];

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function running(values: number[]): number[] {
  const totals = [0];
  for (const value of values) totals.push((totals.at(-1) ?? 0) + value);
  return totals;
}

/** The result round by round, over what the decisions were worth. The gap between them is luck. */
function Plot({ result, expected }: { result: number[]; expected: number[] }): JSX.Element {
  const [low, high] = [Math.min(...result, ...expected), Math.max(...result, ...expected)];
  const y = (cents: number): number => margin + ((high - cents) / (high - low || 1)) * (height - 2 * margin);
  const labels = [...new Set([high, low])].filter((cents) => Math.abs(y(cents) - y(0)) > 14);
  const left = 10 + 6 * Math.max(1, ...labels.map((cents) => signed(rounded(cents)).length));
  const points = (series: number[]): string[] =>
    series.map((cents, i) => `${left + (i * (width - left - 2)) / (series.length - 1)},${y(cents)}`);
  return (
    <svg class="plot" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={t("coach.plot")}>
      {[0, ...labels].map((cents) => (
        <g key={cents}>
          <path class={cents ? "rule" : "rule zero"} d={`M${left} ${y(cents)}H${width}`} />
          <text x={left - 6} y={y(cents) + 3.5}>
            {signed(rounded(cents))}
          </text>
        </g>
      ))}
      <polygon class="luck" points={[...points(result), ...points(expected).reverse()].join(" ")} />
      <polyline class="expected" points={points(expected).join(" ")} />
      <polyline class="actual" points={points(result).join(" ")} />
    </svg>
  );
}

function Figure({
  kind,
  label,
  note,
  cents,
}: {
  kind: string;
  label: string;
  note: string;
  cents: bigint;
}): JSX.Element {
  return (
    <li>
      <span class={`swatch ${kind}`} />
      <span>
        {label}
        <small>{note}</small>
      </span>
      <b class={tone(cents)}>{signed(cents)}</b>
    </li>
  );
}

type Cause = "net" | "rules" | "sides" | "decisions";

/** Turns a round's grade and edges into cents. Side bets are a choice, so what they cost on average is no part of luck. */
function causesOf({ result, edges }: GradedRound): Record<Cause, number> {
  const bet = Number(result.betCents);
  return {
    net: Number(netOf(result)),
    rules: -(edges?.houseEdge ?? 0) * bet,
    sides: -sum(result.sideBets.map(({ name, stakedCents }) => (edges?.sideBetEdges[name] ?? 0) * Number(stakedCents))),
    decisions: -(result.grade?.lostBets ?? 0) * bet,
  };
}

/** Splits a result into what the player's decisions were worth and what the cards did. */
export function Luck({ rounds }: { rounds: GradedRound[] }): JSX.Element {
  if (rounds.length === 0) return <Notice icon="plot" text={t("coach.none")} />;
  const byRound = rounds.map(causesOf);
  const total = (cause: Cause): bigint => rounded(sum(byRound.map((round) => round[cause])));
  const [net, rules, sides, mistakes] = [total("net"), total("rules"), total("sides"), total("decisions")];
  const causes = [t("summary.expected_from", { rules: signed(rules), mistakes: signed(mistakes) })];
  if (sides) causes.push(t("side.cost", { cost: signed(sides) }));

  let [all, right] = [0, 0];
  const habits = new Map<string, number[]>(); // what each mistake of a kind cost
  for (const { grade, betCents } of rounds.map(({ result }) => result)) {
    if (!grade) continue;
    all += grade.decisions;
    right += grade.decisions - grade.mistakes.length;
    for (const mistake of grade.mistakes) {
      const told = tellMistake(mistake);
      habits.set(told, [...(habits.get(told) ?? []), mistake.lostBets * Number(betCents)]);
    }
  }
  const costliest = [...habits].sort(([, a], [, b]) => sum(b) - sum(a)).slice(0, mistakesShown);

  return (
    <div class="luck-and-skill">
      <Plot
        result={running(byRound.map((round) => round.net))}
        expected={running(byRound.map((round) => round.rules + round.sides + round.decisions))}
      />
      <ul class="figures">
        <Figure
          kind="actual"
          label={t("summary.result")}
          note={t("coach.rounds", { count: rounds.length })}
          cents={net}
        />
        <Figure kind="expected" label={t("summary.expected")} note={list(causes)} cents={rules + sides + mistakes} />
        <Figure
          kind="luck"
          label={t("summary.luck")}
          note={t("summary.luck_from")}
          cents={net - rules - sides - mistakes}
        />
      </ul>
      <div class="habits">
        {all > 0 && <p>{t("summary.accuracy", { right, all, percent: percent(right / all, 1) })}</p>}
        {costliest.map(([slip, times]) => (
          <small key={slip}>{t("summary.mistake", { slip, count: times.length, cost: rounded(sum(times)) })}</small>
        ))}
      </div>
    </div>
  );
}
