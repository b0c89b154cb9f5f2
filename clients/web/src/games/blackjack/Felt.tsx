import type { Rules, Spot } from "@gen/blackjack/v1/blackjack_pb";
import type { ComponentChildren, JSX } from "preact";
import { Fan } from "@/kit/Card";
import type { Sitting } from "@/table/sitting";
import { nobody, type Table } from "@/table/table";
import { chips } from "@/words/format";
import { t } from "@/words/words";
import type { Cloth } from "./follow";
import { spotAt } from "./layout";
import { Middle } from "./Middle";
import { shoeSizeOf } from "./rules";
import { Seat, Total } from "./Seat";
import { SideBets } from "./SideBets";

interface GaugeProps {
  kind: string;
  label: string;
  share: number;
  children: ComponentChildren;
}

function Gauge({ kind, label, share, children }: GaugeProps): JSX.Element {
  return (
    <p class={`gauge ${kind}`}>
      <small>{label}</small>
      <b>{children}</b>
      <span class="meter" style={{ "--share": Math.min(share, 1) }} />
    </p>
  );
}

/** How many cards are left. After a shuffle it says so, and its cards riffle. */
function Shoe({ left, size, shuffled }: { left: number; size: number; shuffled: boolean }): JSX.Element {
  return (
    <Gauge
      kind={shuffled ? "shoe shuffled" : "shoe"}
      label={t(shuffled ? "felt.shuffled" : "gauge.shoe")}
      share={left / size}
    >
      <span class="riffle" aria-hidden="true">
        {[0, 1, 2, 3].map((i) => (
          <span key={i} style={{ "--i": i }} />
        ))}
      </span>
      {left}
    </Gauge>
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
  cloth: Cloth;
}

export function Felt({ table, sitting, rules, cloth }: Props): JSX.Element {
  const { decks = 0, goalCents = 0n } = rules;
  const view = cloth.view.value;
  const own = table.position.value;
  const occupants = table.occupants.value;
  const balance = table.purse.value?.balanceCents;

  // A finished round lies there until the player begins their next bet. Another seat's goes when that seat bets.
  const past = cloth.isPast();
  const cleared = past && (sitting?.betBegun || (table.seats === 1 && !table.result.value));
  const spotOf = (position: number): Spot | undefined =>
    cleared || (past && occupants.get(position)?.betCents) ? undefined : spotAt(view, position);
  const dealer = cleared ? undefined : view.dealer;

  const positions = ring(table);
  const taken = positions.filter((position) => occupants.has(position) || spotOf(position));
  const others = taken.filter((position) => position !== own).length;
  const sides = own !== nobody && rules.sideBets.length > 0;
  const crowd = others > 3 ? "full" : others ? "few" : "alone";
  return (
    <div class={`blackjack ${crowd} ${table.seats > 1 ? "shared" : ""} ${sides ? "sides" : ""}`}>
      {goalCents > 0n && balance !== undefined && (
        <Gauge kind="goal" label={t("gauge.challenge")} share={Number(balance) / Number(goalCents)}>
          {chips(goalCents)}
        </Gauge>
      )}
      {decks > 0 && sitting && <Shoe left={view.cardsLeft} size={shoeSizeOf(rules)} shuffled={cloth.shuffled.value} />}
      <section class="dealer" aria-label={t("dealer.label")}>
        <Fan cards={dealer?.cards ?? []}>{dealer && <Total hand={dealer} />}</Fan>
      </section>
      <div class="middle">
        <Middle table={table} view={view} spot={spotOf(own)} />
      </div>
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
              spot={spotOf(position)}
              insuranceSettled={past || cloth.insuranceSettled.value}
              offCentre={offCentre}
            />
          ) : (
            <div key={position} class="seat vacant" style={{ "--off": offCentre }} />
          );
        })}
      </div>
      {sides && <SideBets table={table} sitting={sitting} rules={rules} spot={spotOf(own)} />}
    </div>
  );
}
