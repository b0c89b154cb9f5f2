import { Outcome, type Spot, type View } from "@gen/blackjack/v1/blackjack_pb";
import { Challenge } from "@gen/dealer/v1/event_pb";
import type { JSX } from "preact";
import { useLoad } from "@/kit/load";
import { tellEdge, useEdges } from "@/table/edges";
import { sideName } from "@/table/sides";
import { isBigWin, type Table } from "@/table/table";
import { chips } from "@/words/format";
import { tell } from "@/words/phrase";
import { t } from "@/words/words";
import { paysExtra } from "./layout";
import { placardOf } from "./placard";
import { runAt } from "./run";
import { tellOutcome, tellPrizes } from "./tell";

/** The rules and the house edge, printed on the cloth in an arc. */
function Print({ table }: { table: Table }): JSX.Element {
  const edge = useEdges(table)?.houseEdge;
  const [first, second] = useLoad(() => placardOf(table.rules), [table]).value?.map(tell) ?? [];
  return (
    <svg class="print" viewBox="0 0 400 84" aria-hidden="true">
      <path id="upper-arc" d="M10 2Q200 66 390 2" />
      <path id="lower-arc" d="M2 28Q200 96 398 28" />
      <path class="band" d="M44 25Q200 67 356 25M36 50Q200 94 364 50" />
      <text class="first">
        <textPath href="#upper-arc" startOffset="50%">
          {first}
        </textPath>
      </text>
      <text>
        <textPath href="#lower-arc" startOffset="50%">
          {[second, edge !== undefined && tellEdge(edge, 2)].filter(Boolean).join(" · ")}
        </textPath>
      </text>
    </svg>
  );
}

function Summary({ table, won }: { table: Table; won: boolean }): JSX.Element {
  const run = runAt(table);
  const figures = run && [
    [t("felt.rounds"), run.rounds],
    [t("felt.wins"), run.wins],
    [t("felt.peak"), chips(BigInt(run.peak))],
    [t("felt.best_win"), chips(BigInt(run.bestWin))],
  ];
  return (
    <div class="summary">
      <p class={won ? "cheer" : "cheer muted"}>{t(won ? "screen.won" : "screen.lost")}</p>
      {figures && (
        <dl>
          {figures.map(([label, figure]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}

/** Returns what there is to celebrate in the player's round, if anything. */
function cheerFor(table: Table, view: View, spot: Spot): string {
  const hand = spot.hands.find(paysExtra);
  if (hand) return hand.outcome === Outcome.NATURAL ? t("felt.blackjack") : tellOutcome(hand, view);
  const result = table.result.value;
  return result && isBigWin(result) ? t("felt.big_win") : "";
}

/** The cloth between the dealer and the seats. Good news and a challenge's summary go here, where they cover no card. */
export function Middle({ table, view, spot }: { table: Table; view: View; spot?: Spot }): JSX.Element {
  if (table.challengeOver) return <Summary table={table} won={table.purse.value?.challenge === Challenge.WON} />;
  const cheer = spot && cheerFor(table, view, spot);
  const prizes = spot?.sideBets.filter((bet) => bet.prizes.length > 0) ?? [];
  if (!cheer && prizes.length === 0) return <Print table={table} />;
  return (
    <div class="news">
      {cheer && <p class="cheer">{cheer}</p>}
      <p class="prizes">
        {prizes.map((bet) => t("side.pays", { name: sideName(bet.name), prizes: tellPrizes(bet.prizes) })).join(" · ")}
      </p>
    </div>
  );
}
