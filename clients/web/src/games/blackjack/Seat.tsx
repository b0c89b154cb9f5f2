import "./sides.css";
import { type Hand, Outcome, type View } from "@gen/blackjack/v1/blackjack_pb";
import type { SideBet } from "@gen/blackjack/v1/side_pb";
import type { JSX } from "preact";
import { Fan } from "@/kit/Card";
import { Stack } from "@/kit/Chips";
import { Clock } from "@/table/Clock";
import { sideName } from "@/table/SideBets";
import type { Sitting } from "@/table/sitting";
import { nobody, type Table } from "@/table/table";
import { chips, signed, tone } from "@/words/format";
import { t } from "@/words/words";
import { spotAt } from "./layout";
import { tellOutcome, tellPrizes, tellTotal } from "./tell";

export function Total({ hand }: { hand: Hand }): JSX.Element | null {
  const { total, soft } = hand;
  if (!total) return null;
  return (
    <b class={total > 21 ? "total bust" : "total"} role="img" aria-label={tellTotal(hand)}>
      {soft && total < 21 && hand.cards.filter(Boolean).length > 1 && !hand.outcome ? `${total - 10}/${total}` : total}
    </b>
  );
}

/** Reports whether a hand has won with a natural or a bonus, which the felt shows in gold. */
const paysExtra = ({ outcome }: Hand): boolean =>
  outcome === Outcome.NATURAL || (outcome >= Outcome.FIVE_CARDS && outcome <= Outcome.SPADE_TRIO);

function Held({ hand, view, active }: { hand: Hand; view: View; active: boolean }): JSX.Element {
  const net = hand.payoutCents - hand.stakeCents;
  return (
    <div class={active ? "hand active" : "hand"} aria-current={active || undefined}>
      <Fan cards={hand.cards} />
      <Total hand={hand} />
      {hand.outcome ? (
        <p class={`outcome ${paysExtra(hand) ? "natural" : tone(net)}`}>
          <span>{tellOutcome(hand, view)}</span> <b>{signed(net)}</b>
        </p>
      ) : (
        hand.doubled && <p class="outcome even">{hand.surrendered ? t("outcome.rescued") : "×2"}</p>
      )}
      {hand.freeCents > 0n && <p class="free-bet">{t("hand.free", { free: hand.freeCents })}</p>}
    </div>
  );
}

function SideResult({ bet }: { bet: SideBet }): JSX.Element {
  const net = bet.payoutCents - bet.stakeCents;
  return (
    <li>
      {sideName(bet.name)}
      {bet.prizes.length > 0 && `: ${tellPrizes(bet.prizes)}`}{" "}
      {bet.settled ? <b class={tone(net)}>{signed(net)}</b> : chips(bet.stakeCents)}
    </li>
  );
}

interface Props {
  table: Table;
  sitting?: Sitting;
  view: View;
  position: number;
  /** How far round the table it is, from -1 to 1. */
  offCentre: number;
}

export function Seat({ table, sitting, view, position, offCentre }: Props): JSX.Element {
  const occupant = table.occupants.value.get(position);
  const spot = spotAt(view, position);
  const hands = spot?.hands ?? [];
  const mine = position === table.position.value;
  const playing = position === table.turn.value;
  const acting = playing || position === table.bettor.value;
  const question = sitting?.prompt.value?.question;
  const activeHand = question?.case === "blackjack" ? question.value.hand : view.activeHand;

  // The last round's cards lie there while the next is bet on.
  const inPlay = !sitting || table.turn.value !== nobody || hands.some(({ outcome }) => !outcome);
  const staked = hands.reduce((sum, hand) => sum + hand.stakeCents, 0n);
  const nextBet = occupant?.betCents || (mine && question?.case === "bet" && sitting?.wager.value) || 0n;
  const stake = inPlay && spot ? staked : nextBet;
  const paid = hands.reduce((sum, hand) => sum + hand.payoutCents, spot?.insurancePayoutCents ?? 0n);
  const sideBets = spot?.sideBets ?? [];
  const beside = sideBets.reduce((sum, bet) => sum + bet.payoutCents - bet.stakeCents, 0n);
  const net = paid - staked - (spot?.insuranceCents ?? 0n) + beside;
  const showsNet = !mine && hands.some(({ outcome }) => outcome) && (inPlay || !nextBet);
  const name = mine ? t("hand.you") : table.name(position);
  const rival = mine ? undefined : sitting?.match.value?.standings.find(({ tag }) => tag === occupant?.tag);
  return (
    <section
      class={`seat ${mine ? "mine" : ""} ${acting ? "acting" : ""} ${hands.length > 1 ? "split" : ""}`}
      style={{ "--off": offCentre, "--hands": hands.length || 1 }}
      aria-label={`${t("table.seat", { n: position + 1 })}: ${name}`}
    >
      {mine && sideBets.length > 0 && (
        <ul class="side-results" aria-label={t("side.title")}>
          {sideBets.map((bet) => (
            <SideResult key={bet.name} bet={bet} />
          ))}
        </ul>
      )}
      <div class="hands">
        {hands.map((hand, i) => (
          <Held key={i} hand={hand} view={view} active={playing && i === activeHand} />
        ))}
      </div>
      <div class="place">
        <span class="circle">{stake > 0n && <Stack key={stake} cents={stake} />}</span>
        <p class="plate">
          {table.seats > 1 && <bdi>{name}</bdi>}
          {showsNet ? <b class={tone(net)}>{signed(net)}</b> : stake > 0n && <b class="stake">{chips(stake)}</b>}
          {occupant?.sittingOut && <i>{t("hand.sitting_out")}</i>}
        </p>
        {acting && !mine && <Clock table={table} />}
        {inPlay && spot?.insuranceCents ? (
          <p class="insured">{t("hand.insurance", { amount: spot.insuranceCents })}</p>
        ) : null}
      </div>
      {rival && (
        <small class="rival">
          {t("match.stack")} {chips(rival.stackCents)}
        </small>
      )}
    </section>
  );
}
