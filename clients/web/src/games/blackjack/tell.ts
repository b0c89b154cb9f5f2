import {
  Action,
  ActionSchema,
  type Hand,
  HoleCard,
  OutcomeSchema,
  type Question,
  type Spot,
  type Step,
  Step_Kind,
  type View,
} from "@gen/blackjack/v1/blackjack_pb";
import { type Prize, PrizeSchema } from "@gen/blackjack/v1/side_pb";
import { cardNames, rankName, rankOf } from "@/kit/cards";
import { sideName } from "@/table/sides";
import type { Table } from "@/table/table";
import { rounded } from "@/words/format";
import { list, t, word } from "@/words/words";
import { dealerOf, sideBetOf, spotAt } from "./layout";
import { rulesOf } from "./rules";

export function actionName(action: Action, free = false): string {
  const name = t(`action.${word(ActionSchema, action)}`);
  return free ? t("action.free", { action: name }) : name;
}

/** Says what an action wins or loses on average, in chips, given its value in opening bets. */
export function tellWorth(bets: number, { betCents }: Question): string {
  return t(bets < 0 ? "felt.loses" : "felt.gains", { amount: rounded(Math.abs(bets) * Number(betCents)) });
}

export const tellPrizes = (prizes: Prize[]): string =>
  list(prizes.map((prize) => t(`prize.${word(PrizeSchema, prize)}`))) || t("side.no_prize");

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
  return [t("dealer.shows", { card: cardNames(dealerOf(view).cards.filter(Boolean)) }), ...hands];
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
      return t("hand.acts", { whose, action: actionName(step.action, step.freeCents > 0n) });
    case Step_Kind.HAND_SETTLED:
      return t("hand.settled", {
        whose,
        reason: tellOutcome(hand, view),
        net: hand.stakeCents || hand.payoutCents ? tellNet(hand.payoutCents - hand.stakeCents) : t("hand.free_taken"),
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
  const held = dealerOf(view).cards.length;
  switch (step.kind) {
    case Step_Kind.DEALER_CARD:
      if (held === 1) return t("dealer.shows", blanks);
      return t(
        held === 2 && rulesOf(table.rules).holeCard === HoleCard.SHOWN ? "dealer.shows_both" : "dealer.draws",
        blanks,
      );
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

function askId({ actions, hands }: Question): string {
  if (actions.includes(Action.INSURE)) return "ask.insurance";
  if (actions.includes(Action.CONTINUE)) return "ask.surrender";
  if (actions.includes(Action.RESCUE)) return "ask.rescue";
  return hands > 1 ? "ask.split_hand" : "ask.hand";
}

export function tellQuestion(question: Question, view: View): string {
  const { hand, hands, betCents, hole, freeActions } = question;
  const upcard = hole ? tellTotal(dealerOf(view)) : rankName(Math.min(rankOf(question.upcard), 10));
  const asked = t(askId(question), { total: tellTotal(question), upcard, half: betCents / 2n, n: hand + 1, hands });
  return [asked, ...freeActions.map((action) => t(`ask.free.${word(ActionSchema, action)}`))].join(" ");
}
