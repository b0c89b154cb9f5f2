import { create } from "@bufbuild/protobuf";
import {
  Action,
  type Hand,
  HandSchema,
  Outcome,
  type Rules,
  type Spot,
  type Step,
  Step_Kind,
  type View,
} from "@gen/blackjack/v1/blackjack_pb";
import type { SideBet } from "@gen/blackjack/v1/side_pb";
import { packOf, shoeSizeOf } from "./rules";

// The dealer's View, kept up to date by its steps.

export const spotAt = (view: View, position: number): Spot | undefined =>
  view.spots.find((spot) => spot.position === position);

export const sideBetOf = (spot: Spot | undefined, { sideBet }: Step): SideBet | undefined =>
  spot?.sideBets.find(({ name }) => name === sideBet);

/** Reports whether a hand has won with a blackjack or a bonus. */
export const paysExtra = ({ outcome }: Hand): boolean =>
  outcome === Outcome.NATURAL || (outcome >= Outcome.FIVE_CARDS && outcome <= Outcome.SPADE_TRIO);

export function dealerOf(view: View): Hand {
  view.dealer ??= create(HandSchema);
  return view.dealer;
}

function give(hand: Hand, { card, total, soft }: Step): void {
  Object.assign(hand, { cards: [...hand.cards, card], total, soft });
}

function act(spot: Spot, hand: Hand, { action, amountCents, freeCents, total, soft, hand: index }: Step): void {
  if (action === Action.DOUBLE) {
    hand.stakeCents += amountCents;
    hand.freeCents += freeCents;
    hand.doubled = true;
  }
  if (action === Action.SURRENDER || action === Action.RESCUE) hand.surrendered = true;
  if (action === Action.INSURE) spot.insuranceCents = amountCents;
  if (action === Action.SPLIT) {
    Object.assign(hand, { total, soft });
    const made = create(HandSchema, { cards: hand.cards.splice(1), total, soft, stakeCents: amountCents, freeCents });
    spot.hands.splice(index + 1, 0, made);
  }
}

/** Changes a view by one step. */
export function lay(view: View, step: Step, rules: Rules): void {
  const dealer = dealerOf(view);
  const spot = spotAt(view, step.position);
  const hand = spot?.hands[step.hand];
  if (drawsCard(step)) view.cardsLeft = Math.max(view.cardsLeft - 1, 0);
  switch (step.kind) {
    case Step_Kind.HOLE_SHOWN:
      dealer.cards = dealer.cards.filter(Boolean);
      give(dealer, step);
      break;
    case Step_Kind.DEALER_CARD:
      give(dealer, step);
      break;
    case Step_Kind.HOLE_DEALT:
      dealer.cards.push(0);
      break;
    case Step_Kind.DISCARDS_SHUFFLED:
      view.cardsLeft =
        shoeSizeOf(rules) - [dealer, ...view.spots.flatMap(({ hands }) => hands)].flatMap(({ cards }) => cards).length;
      break;
    case Step_Kind.PACK_OPENED:
      view.cardsLeft = packOf(rules).length;
      break;
    case Step_Kind.CARD:
      view.activeHand = step.hand;
      if (hand) give(hand, step);
      break;
    case Step_Kind.ACTED:
      if (spot && hand) act(spot, hand, step);
      break;
    case Step_Kind.HAND_SETTLED:
      if (hand) Object.assign(hand, { outcome: step.outcome, payoutCents: step.amountCents });
      break;
    case Step_Kind.SIDE_BET_SETTLED:
      Object.assign(sideBetOf(spot, step) ?? {}, { settled: true, prizes: step.prizes, payoutCents: step.amountCents });
      break;
    case Step_Kind.INSURANCE_SETTLED:
      if (spot) spot.insurancePayoutCents = step.amountCents;
  }
}

/** Reports whether a step takes a card from the shoe. */
export const drawsCard = ({ kind }: Step): boolean =>
  kind === Step_Kind.CARD || kind === Step_Kind.DEALER_CARD || kind === Step_Kind.HOLE_DEALT;
