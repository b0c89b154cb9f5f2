import { Action, type Question } from "@gen/blackjack/v1/blackjack_pb";
import type { ChartCell, ChartReading, ChartRow } from "@gen/blackjack/v1/chart_pb";
import type { JSX } from "preact";
import { Loaded, useLoad } from "@/kit/load";
import { t } from "@/words/words";
import { actionName } from "../tell";
import type { Coach } from "./coach";
import { tellSituation, upcards } from "./record";

const letters: Partial<Record<Action, string>> = {
  [Action.HIT]: "H",
  [Action.STAND]: "S",
  [Action.SPLIT]: "P",
  [Action.DOUBLE]: "D",
  [Action.SURRENDER]: "R",
};

const blocks = { hard: "chart.hard", soft: "chart.soft", pair: "chart.pairs" };

const markOf = ({ action, otherwise }: ChartCell): string =>
  (letters[action] ?? "?") + (otherwise === action ? "" : (letters[otherwise] ?? "").toLowerCase());

/** Neighbouring totals that play alike. */
interface Band {
  hands: string[];
  marks: string[];
}

/** Returns the number of cards that a row is for, or "" if it is for any. */
const cardsOf = (hand: string): string => hand.split(" ")[3] ?? "";

const numberOf = (hand = ""): string => hand.split(" ")[1] ?? "";

function bandsOf(rows: ChartRow[], kind: string): Band[] {
  const bands: Band[] = [];
  for (const { hand, cells } of rows.filter((row) => row.hand.startsWith(kind))) {
    const marks = cells.map(markOf);
    const last = bands.at(-1);
    const follows = Number(numberOf(last?.hands.at(-1))) + 1 === Number(numberOf(hand));
    if (kind !== "pair" && follows && last?.marks.join() === marks.join()) last.hands.push(hand);
    else bands.push({ hands: [hand], marks });
  }
  return bands;
}

function labelOf({ hands }: Band, kind: string): string {
  const [first, last] = [hands[0], hands.at(-1)].map(numberOf);
  return kind === "pair" ? `${first},${first}` : first === last ? `${first}` : `${first}–${last}`;
}

const reveal = (cell: HTMLElement | null): void => cell?.scrollIntoView({ block: "center" });

function Block({
  title,
  kind,
  rows,
  reading,
}: {
  title: string;
  kind: string;
  rows: ChartRow[];
  reading?: ChartReading;
}): JSX.Element | null {
  const bands = bandsOf(rows, kind);
  if (bands.length === 0) return null;
  return (
    <table>
      <caption>{title}</caption>
      <thead>
        <tr>
          <td />
          {upcards.map((upcard) => (
            <th key={upcard} scope="col">
              {upcard}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {bands.map((band) => (
          <tr key={band.hands[0]}>
            <th scope="row">{labelOf(band, kind)}</th>
            {band.marks.map((mark, column) => {
              const asked = column === reading?.column && band.hands.includes(reading.hand);
              return (
                <td
                  key={column}
                  ref={asked ? reveal : undefined}
                  class={`mark-${mark[0]}`}
                  aria-current={asked || undefined}
                >
                  {mark}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Basic strategy for the table's rules, with the open question marked. */
export function Chart({ coach, question }: { coach: Coach; question?: Question }): JSX.Element {
  return (
    <Loaded load={useLoad(() => coach.chart(question), [question])}>
      {({ chart, reading }) => {
        const rows = chart?.rows ?? [];
        const marks = [...new Set(rows.flatMap(({ cells }) => cells.map(markOf)))].sort();
        return (
          <>
            {reading && (
              <p class="reading">
                {tellSituation(reading.hand, reading.column)}: <b>{actionName(reading.action)}</b>
              </p>
            )}
            <div class="chart">
              {[...new Set(rows.map(({ hand }) => cardsOf(hand)))].map((n) =>
                Object.entries(blocks).map(([kind, title]) => (
                  <Block
                    key={kind + n}
                    title={n ? t("chart.situation", { situation: t(title), n }) : t(title)}
                    kind={kind}
                    rows={rows.filter(({ hand }) => cardsOf(hand) === n)}
                    reading={reading}
                  />
                )),
              )}
            </div>
            <ul class="legend">
              {marks.map((mark) => (
                <li key={mark}>
                  <b class={`mark-${mark[0]}`}>{mark}</b> {t(`legend.${mark}`)}
                </li>
              ))}
            </ul>
          </>
        );
      }}
    </Loaded>
  );
}
