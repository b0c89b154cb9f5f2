import {
  Action,
  ActionSchema,
  type Hand,
  OutcomeSchema,
  type Question,
  type Spot,
  type Step,
  Step_Kind,
  type View,
} from "@gen/blackjack/v1/blackjack_pb";
import { cardNames, rankName, rankOf } from "@/kit/cards";
import { sideName } from "@/table/SideBets";
import type { Table } from "@/table/table";
import { t, word } from "@/words/words";
import { dealerOf, sideBetOf, spotAt } from "./layout";
import { tellPrizes } from "./sides";

export const actionName = (action: Action): string => t(`action.${word(ActionSchema, action)}`);

export const tellTotal = ({ total, soft }: { total: number; soft: boolean }): string =>
  total > 21 ? t("total.bust", { total }) : soft && total < 21 ? t("total.soft", { total }) : String(total);

export const tellOutcome = (hand: Hand, view: View): string =>
  t(`outcome.${word(OutcomeSchema, hand.outcome)}`, { dealer: dealerOf(view).total });

function tellNet(net: bigint): string {
  if (net === 0n) return t("hand.returned");
  return net > 0n ? t("hand.won", { amount: net }) : t("hand.lost", { amount: -net });
}

/** Names a hand, or without an index its seat. */
function whoseHand(table: Table, spot: Spot, index?: number): string {
  const name = spot.position === table.position.value ? t("hand.you") : table.name(spot.position);
  return spot.hands.length === 1 || index === undefined ? name : t("hand.numbered", { name, n: index + 1 });
}

const tellHand = (whose: string, hand: Hand): string =>
  t("hand.holds", { whose, cards: cardNames(hand.cards), total: tellTotal(hand) });

/** Tells a round that is found in play. */
export function tellView(table: Table, view: View): string[] {
  const hands = view.spots.flatMap((spot) => spot.hands.map((hand, i) => tellHand(whoseHand(table, spot, i), hand)));
  return [t("dealer.shows", { card: cardNames(dealerOf(view).cards.slice(0, 1)) }), ...hands];
}

function tellSeat(table: Table, view: View, step: Step): string | undefined {
  const spot = spotAt(view, step.position);
  const hand = spot?.hands[step.hand];
  if (!spot || !hand) return undefined;
  const whose = whoseHand(table, spot, step.hand);
  switch (step.kind) {
    case Step_Kind.CARD:
      if (hand.cards.length === 1) return undefined; // it is told with the second
      if (hand.cards.length === 2) return tellHand(whose, hand);
      return t("hand.draws", { whose, card: cardNames([step.card]), total: tellTotal(hand) });
    case Step_Kind.ACTED:
      return t("hand.acts", { whose, action: actionName(step.action) });
    case Step_Kind.HAND_SETTLED:
      return t("hand.settled", {
        whose,
        reason: tellOutcome(hand, view),
        net: tellNet(hand.payoutCents - hand.stakeCents),
      });
    case Step_Kind.SIDE_BET_SETTLED:
      return t("side.settled", {
        whose: whoseHand(table, spot),
        name: sideName(step.sideBet),
        prize: tellPrizes(step.prizes),
        net: tellNet(step.amountCents - (sideBetOf(spot, step)?.stakeCents ?? 0n)),
      });
    case Step_Kind.INSURANCE_SETTLED:
      return t("hand.insurance_settled", {
        whose: whoseHand(table, spot),
        net: tellNet(step.amountCents - spot.insuranceCents),
      });
    default:
      return undefined;
  }
}

/** Tells a step that the view has just followed. */
export function tellStep(table: Table, view: View, step: Step): string | undefined {
  const blanks = { card: cardNames([step.card]), total: tellTotal(step) };
  switch (step.kind) {
    case Step_Kind.DEALER_CARD:
      return t(dealerOf(view).cards.length === 1 ? "dealer.shows" : "dealer.draws", blanks);
    case Step_Kind.HOLE_SHOWN:
      return t("dealer.turns", blanks);
    case Step_Kind.PEEKED:
      return t("dealer.peeked");
    case Step_Kind.DISCARDS_SHUFFLED:
      return t("dealer.discards_shuffled");
    case Step_Kind.PACK_OPENED:
      return t("dealer.pack_opened");
    default:
      return tellSeat(table, view, step);
  }
}

export function tellQuestion(question: Question): string {
  const { actions, hand, hands, betCents } = question;
  const upcard = rankName(Math.min(rankOf(question.upcard), 10));
  const blanks = { total: tellTotal(question), upcard, half: betCents / 2n, n: hand + 1, hands };
  if (actions.includes(Action.INSURE)) return t("ask.insurance", blanks);
  if (actions.includes(Action.CONTINUE)) return t("ask.surrender", blanks);
  return t(hands > 1 ? "ask.split_hand" : "ask.hand", blanks);
}
