import { Action, type Question } from "@gen/blackjack/v1/blackjack_pb";
import type { ChartCell, ChartReading, ChartRow } from "@gen/blackjack/v1/chart_pb";
import type { JSX } from "preact";
import { Loaded, useLoad } from "@/kit/load";
import { t } from "@/words/words";
import { actionName } from "../tell";
import type { Coach } from "./coach";
import { handAgainst, tellColumn, tellSituation, withCase } from "./situation";

const letters: Partial<Record<Action, string>> = {
  [Action.HIT]: "H",
  [Action.STAND]: "S",
  [Action.SPLIT]: "P",
  [Action.DOUBLE]: "D",
  [Action.SURRENDER]: "R",
};

const blocks = { hard: "chart.hard", soft: "chart.soft", pair: "chart.pairs" };

const markOf = ({ action, otherwise }: ChartCell): string =>
  action === Action.RESCUE
    ? "Re"
    : (letters[action] ?? "?") + (otherwise === action ? "" : (letters[otherwise] ?? "").toLowerCase());

/** Neighbouring totals that play alike. */
interface Band {
  hands: string[];
  marks: string[];
}

/** Returns what narrows a row, such as "4 cards", or "" if it is for any hand of its total. */
const caseOf = (hand: string): string => hand.split(" with ")[1] ?? "";

/** Some of the chart's columns, which share a grid. */
interface Page {
  first: number;
  labels: string[];
}

/** The dealer's totals are too many for one grid, so those for a dealer who is stiff or stands, and the soft ones, have their own. */
function pagesOf(columns: string[]): Page[] {
  const starts = [0, ...["hard 12", "soft 12"].map((label) => columns.indexOf(label)).filter((at) => at > 0)];
  return starts.map((first, i) => ({ first, labels: columns.slice(first, starts[i + 1]) }));
}

const numberOf = (hand = ""): string => hand.split(" ")[1] ?? "";

function bandsOf(rows: ChartRow[], kind: string, { first, labels }: Page): Band[] {
  const bands: Band[] = [];
  for (const { hand, cells } of rows.filter((row) => row.hand.startsWith(kind))) {
    const marks = cells.slice(first, first + labels.length).map(markOf);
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
  page,
  reading,
}: {
  title: string;
  kind: string;
  rows: ChartRow[];
  page: Page;
  reading?: ChartReading;
}): JSX.Element | null {
  const bands = bandsOf(rows, kind, page);
  if (bands.length === 0) return null;
  return (
    <table>
      <caption>{title}</caption>
      <thead>
        <tr>
          <td />
          {page.labels.map((label) => (
            <th key={label} scope="col">
              {label.split(" ").at(-1)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {bands.map((band) => (
          <tr key={band.hands[0]}>
            <th scope="row">{labelOf(band, kind)}</th>
            {band.marks.map((mark, column) => {
              const asked = page.first + column === reading?.column && band.hands.includes(reading.hand);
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

/** Every block of the chart, for one page of its columns. */
function Blocks({ rows, page, reading }: { rows: ChartRow[]; page: Page; reading?: ChartReading }): JSX.Element {
  const [from = "", to = ""] = [page.labels[0], page.labels.at(-1)];
  return (
    <>
      {from.includes(" ") && <h3>{t("chart.against", { from: tellColumn(from), to: tellColumn(to) })}</h3>}
      <div class="chart">
        {[...new Set(rows.map(({ hand }) => caseOf(hand)))].map((narrowed) =>
          Object.entries(blocks).map(([kind, title]) => (
            <Block
              key={kind + narrowed}
              title={withCase(t(title), narrowed)}
              kind={kind}
              rows={rows.filter(({ hand }) => caseOf(hand) === narrowed)}
              page={page}
              reading={reading}
            />
          )),
        )}
      </div>
    </>
  );
}

/** Basic strategy for the table's rules, with the open question marked. */
export function Chart({ coach, question }: { coach: Coach; question?: Question }): JSX.Element {
  return (
    <Loaded load={useLoad(() => coach.chart(question), [question])}>
      {({ chart, reading }) => {
        const [rows, columns] = [chart?.rows ?? [], chart?.columns ?? []];
        const marks = [...new Set(rows.flatMap(({ cells }) => cells.map(markOf)))].sort();
        return (
          <>
            {reading && (
              <p class="reading">
                {tellSituation(handAgainst(reading.hand, columns[reading.column]), reading.column)}:{" "}
                <b>{actionName(reading.action)}</b>
              </p>
            )}
            {pagesOf(columns).map((page) => (
              <Blocks key={page.first} rows={rows} page={page} reading={reading} />
            ))}
            <ul class="legend">
              {marks.map((mark) => (
                <li key={mark}>
                  <b class={`mark-${mark[0]}`}>{mark}</b> {t(`legend.${mark}`)}
                </li>
              ))}
              {rows.some(({ hand }) => hand.includes(" draw")) && <li>{t("chart.draws")}</li>}
            </ul>
          </>
        );
      }}
    </Loaded>
  );
}
