import "./seat.css";
import type { Hand, Spot, View } from "@gen/blackjack/v1/blackjack_pb";
import type { JSX } from "preact";
import { Fan } from "@/kit/Card";
import { Clock } from "@/table/Clock";
import { Nameplate } from "@/table/Nameplate";
import type { Sitting } from "@/table/sitting";
import type { Table } from "@/table/table";
import { chips } from "@/words/format";
import { t } from "@/words/words";
import { paysExtra } from "./layout";
import { Marked } from "./SideBets";
import { Amount, Pile, type Staked, staked } from "./Stake";
import { tellOutcome, tellTotal } from "./tell";

/** A hand's total. A soft hand shows both of its totals only while the player is choosing. */
export function Total({ hand, choosing }: { hand: Hand; choosing?: boolean }): JSX.Element | null {
  const { total, soft } = hand;
  if (!total) return null;
  return (
    <b class={total > 21 ? "total bust" : "total"} role="img" aria-label={tellTotal(hand)}>
      {choosing && soft && total < 21 && hand.cards.length > 1 ? `${total - 10}/${total}` : total}
    </b>
  );
}

const stakeOn = (hand: Hand): Staked => staked(hand.stakeCents, hand.payoutCents, Boolean(hand.outcome));

function noteOn(hand: Hand, view: View): string {
  if (hand.outcome) return tellOutcome(hand, view);
  return hand.doubled ? t(hand.surrendered ? "outcome.rescued" : "felt.doubled") : "";
}

/** A hand, with its own chips beneath it. */
function Held({ hand, view, active }: { hand: Hand; view: View; active: boolean }): JSX.Element {
  const stake = stakeOn(hand);
  const note = noteOn(hand, view);
  return (
    <div class={`hand ${active ? "active" : ""} ${paysExtra(hand) ? "extra" : ""}`} aria-current={active || undefined}>
      <Fan cards={hand.cards}>
        <Total hand={hand} choosing={active} />
      </Fan>
      <p class="bet">
        <Pile {...stake} />
        <Amount {...stake} />
        {note && <span class={hand.outcome ? "note outcome" : "note"}>{note}</span>}
        {hand.freeCents > 0n && <span class="free-bet">{t("hand.free", { free: hand.freeCents })}</span>}
      </p>
    </div>
  );
}

/** Adds up all that a seat has on the felt. */
function sumUp(spot: Spot, insurance: Staked): Staked {
  const sides = spot.sideBets.map((bet) => staked(bet.stakeCents, bet.payoutCents, bet.settled));
  const stakes = [...spot.hands.map(stakeOn), ...sides, ...(insurance.cents ? [insurance] : [])];
  const cents = stakes.reduce((sum, stake) => sum + stake.cents, 0n);
  const settled = stakes.every(({ net }) => net !== undefined);
  return { cents, net: settled ? stakes.reduce((sum, { net = 0n }) => sum + net, 0n) : undefined };
}

interface Props {
  table: Table;
  sitting?: Sitting;
  view: View;
  position: number;
  /** Its cards and chips, unless they have been cleared away. */
  spot?: Spot;
  insuranceSettled: boolean;
  /** How far round the table it is, from -1 to 1. */
  offCentre: number;
}

export function Seat({ table, sitting, view, position, spot, insuranceSettled, offCentre }: Props): JSX.Element {
  const occupant = table.occupants.value.get(position);
  const hands = spot?.hands ?? [];
  const mine = position === table.position.value;
  const playing = position === table.turn.value;
  const acting = playing || position === table.bettor.value;
  const question = sitting?.prompt.value?.question;
  const activeHand = question?.case === "blackjack" ? question.value.hand : view.activeHand;

  const wager = mine ? sitting?.openWager : undefined;
  const nextBet = { cents: occupant?.betCents || (wager?.possible && !wager.problem ? wager.cents : 0n) };
  const insurance = staked(spot?.insuranceCents ?? 0n, spot?.insurancePayoutCents ?? 0n, insuranceSettled);
  const name = mine ? t("hand.you") : table.name(position);
  const rival = mine ? undefined : sitting?.match.value?.standings.find(({ tag }) => tag === occupant?.tag);
  const looks = { mine, acting, split: hands.length > 1, insured: insurance.cents > 0n };
  return (
    <section
      class={`seat ${Object.entries(looks)
        .flatMap(([look, has]) => (has ? look : []))
        .join(" ")}`}
      style={{ "--off": offCentre, "--hands": hands.length || 1 }}
      aria-label={`${t("table.seat", { n: position + 1 })}: ${name}`}
    >
      {mine && looks.insured && (
        <p class={`spot insurance staked ${(insurance.net ?? 0n) > 0n ? "won" : ""}`}>
          <Marked name={t("felt.insurance")} stake={insurance} />
        </p>
      )}
      <div class="hands">
        {hands.map((hand, i) => (
          <Held key={i} hand={hand} view={view} active={playing && i === activeHand} />
        ))}
        {!spot && (
          <div class="hand">
            <span class="circle">
              <Pile {...nextBet} />
            </span>
            <p class="bet">
              <Amount {...nextBet} />
              {mine && occupant?.sittingOut && <span class="note">{t("felt.sitting_out")}</span>}
            </p>
          </div>
        )}
      </div>
      {table.seats > 1 && (
        <div class="place">
          <p class="plate">
            <Nameplate table={table} position={position} />
            {!mine && <Amount {...(spot ? sumUp(spot, insurance) : nextBet)} />}
            {!mine && (occupant?.sittingOut || occupant?.away) && (
              <i>{t(occupant.away ? "company.away" : "felt.sitting_out")}</i>
            )}
          </p>
          {acting && !mine && <Clock table={table} />}
        </div>
      )}
      {rival && (
        <small class="rival">
          {t("match.stack")} {chips(rival.stackCents)}
        </small>
      )}
    </section>
  );
}
