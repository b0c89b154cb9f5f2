import type { Rules, View } from "@gen/blackjack/v1/blackjack_pb";
import { Challenge } from "@gen/dealer/v1/event_pb";
import type { JSX } from "preact";
import { Fan } from "@/kit/Card";
import { useLoad } from "@/kit/load";
import { useEdges } from "@/table/edges";
import type { Sitting } from "@/table/sitting";
import { nobody, type Table } from "@/table/table";
import { chips, percent } from "@/words/format";
import { tell } from "@/words/phrase";
import { t } from "@/words/words";
import { spotAt } from "./layout";
import { placardOf } from "./placard";
import { shoeSizeOf } from "./rules";
import { Seat, Total } from "./Seat";

/** The rules and the house edge, printed on the cloth in an arc. */
function Print({ table, rules }: { table: Table; rules: Rules }): JSX.Element {
  const edge = useEdges(table)?.houseEdge;
  const [first, second] = useLoad(() => placardOf(table.rules), [table]).value?.map(tell) ?? [];
  return (
    <svg class={rules.sideBets.length ? "print offers-sides" : "print"} viewBox="0 0 400 84" aria-hidden="true">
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
          {[second, edge !== undefined && t("rules.house_edge", { edge: percent(edge, 2) })]
            .filter(Boolean)
            .join(" · ")}
        </textPath>
      </text>
    </svg>
  );
}

interface GaugeProps {
  side: "left" | "right";
  label: string;
  text: string;
  share: number;
}

function Gauge({ side, label, text, share }: GaugeProps): JSX.Element {
  return (
    <p class={`gauge ${side}`}>
      <small>{label}</small>
      <b>{text}</b>
      <span class="meter" style={{ "--share": Math.min(share, 1) }} />
    </p>
  );
}

/** Returns the positions from left to right: in the order of play, and turned so that the player's is in the middle. */
function ring({ seats, position: { value: mine } }: Table): number[] {
  const first = mine === nobody ? 0 : mine - Math.floor((seats - 1) / 2);
  return Array.from({ length: seats }, (_, i) => (first + i + seats) % seats);
}

interface Props {
  table: Table;
  sitting?: Sitting;
  rules: Rules;
  view: View;
}

export function Felt({ table, sitting, rules, view }: Props): JSX.Element {
  const { decks = 0, goalCents = 0n } = rules;
  const balance = table.purse.value?.balanceCents;
  const challenge = table.purse.value?.challenge;
  const positions = ring(table);
  const taken = positions.filter((position) => table.occupants.value.has(position) || spotAt(view, position));
  const others = taken.filter((position) => position !== table.position.value).length;
  return (
    <div class={`blackjack ${others > 3 ? "full" : others ? "company" : "alone"} ${table.seats > 1 ? "shared" : ""}`}>
      {goalCents > 0n && balance !== undefined && (
        <Gauge
          side="left"
          label={t("gauge.challenge")}
          text={chips(goalCents)}
          share={Number(balance) / Number(goalCents)}
        />
      )}
      {decks > 0 && sitting && (
        <Gauge
          side="right"
          label={t("gauge.shoe")}
          text={String(view.cardsLeft)}
          share={view.cardsLeft / shoeSizeOf(rules)}
        />
      )}
      <section class="dealer" aria-label={t("dealer.label")}>
        <div class="hand">
          <Fan cards={view.dealer?.cards ?? []} />
          {view.dealer && <Total hand={view.dealer} />}
        </div>
      </section>
      {challenge === Challenge.WON || challenge === Challenge.LOST ? (
        <p class="verdict">{t(challenge === Challenge.WON ? "screen.won" : "screen.lost")}</p>
      ) : (
        <Print table={table} rules={rules} />
      )}
      <div class="seats" style={{ "--seats": table.seats }}>
        {positions.map((position, i) => {
          const offCentre = (i - (table.seats - 1) / 2) / 3;
          return taken.includes(position) ? (
            <Seat
              key={position}
              table={table}
              sitting={sitting}
              view={view}
              position={position}
              offCentre={offCentre}
            />
          ) : (
            <div key={position} class="seat vacant" style={{ "--off": offCentre }} />
          );
        })}
      </div>
    </div>
  );
}
