import { create } from "@bufbuild/protobuf";
import { type Category, CategorySchema } from "@gen/ladder/v1/ladder_pb";
import { type Card, CardSchema } from "@gen/summit/v1/content_pb";
import {
  Action,
  HeldCharmSchema,
  type HeldJoker,
  HeldJokerSchema,
  type Move,
  type Offer,
  OfferSchema,
  Phase,
  type Rules,
  type Step,
  Step_Kind,
  type View,
  ViewSchema,
} from "@gen/summit/v1/summit_pb";
import { Draws } from "@/fairness/shuffle";
import { displayOrder, placesOf } from "@/games/picking/hands";
import { pack } from "@/kit/pack";
import type { Redone } from "@/table/follower";

// History and the notebook have a run's steps without its views. This adds them up to as much of a view as they show.

export const rungsInStage = 3;

/** The names that steps give to hands, from high card up. */
const handNames = "high-card pair two-pair three straight flush full-house four straight-flush".split(" ");

export const handNamed = (name: string): Category | undefined =>
  handNames.includes(name) ? CategorySchema.values[handNames.indexOf(name) + 1]?.number : undefined;

function exchange(cards: Card[], out: Card[], added: Card[]): Card[] {
  const gone = placesOf(out, cards);
  return displayOrder([...cards.filter((_, i) => !gone.includes(i)), ...added]);
}

const jokerNamed = (rules: Rules, name: string): HeldJoker["joker"] =>
  [...rules.jokers, ...(rules.content?.jokers ?? [])].find((joker) => joker.name === name);

function offerNamed(rules: Rules, name: string): Offer {
  const [joker, level] = [jokerNamed(rules, name), handNamed(name)];
  const charm = rules.content?.charms.find((one) => one.name === name);
  if (joker) return create(OfferSchema, { item: { case: "joker", value: joker } });
  if (charm) return create(OfferSchema, { item: { case: "charm", value: charm } });
  return create(OfferSchema, level ? { item: { case: "level", value: level } } : {});
}

export function opening(rules: Rules): View {
  const { ranks = [], suits = [], coins = 0 } = rules.content?.decks.find(({ name }) => name === rules.deck) ?? {};
  return create(ViewSchema, {
    deck: displayOrder(ranks.flatMap((rank) => suits.map((suit) => create(CardSchema, { face: 4 * rank + suit })))),
    coins: (rules.coins ?? 0) + coins,
    jokers: rules.startJokers.map((name) => ({ joker: jokerNamed(rules, name) })),
  });
}

function moved(run: View, { action, slot, cards, order }: Move, { cards: made, scored }: Step): Partial<View> {
  const bought = run.offers[slot]?.item;
  const offers = run.offers.map((offer, i) => (i === slot ? { ...offer, sold: true } : offer));
  switch (action) {
    case Action.PLAY:
    case Action.DISCARD:
      return { hand: exchange(run.hand, cards, []), score: run.score + (scored?.score ?? 0n) };
    case Action.USE:
      return {
        hand: run.phase === Phase.PLAYING ? exchange(run.hand, cards, made) : [],
        deck: exchange(run.deck, cards, made),
        charms: run.charms.toSpliced(slot, 1),
      };
    case Action.BUY:
      if (bought?.case === "joker")
        return { offers, jokers: [...run.jokers, create(HeldJokerSchema, { joker: bought.value })] };
      if (bought?.case === "charm")
        return { offers, charms: [...run.charms, create(HeldCharmSchema, { charm: bought.value })] };
      return { offers };
    case Action.SELL:
      return { jokers: run.jokers.toSpliced(slot, 1) };
    case Action.SELL_CHARM:
      return { charms: run.charms.toSpliced(slot, 1) };
    case Action.ARRANGE:
      return { jokers: order.flatMap((from) => run.jokers[from] ?? []) };
    default:
      return {};
  }
}

function changes(run: View, step: Step, rules: Rules): Partial<View> {
  const { rung, target, name } = step;
  switch (step.kind) {
    case Step_Kind.RUNG_STARTED: {
      const boss = rules.content?.bosses.find((one) => one.name === name);
      const stage = Math.ceil(rung / rungsInStage);
      return { phase: Phase.PLAYING, rung, stage, target, boss, atBoss: Boolean(boss), score: 0n, hand: [] };
    }
    case Step_Kind.DRAWN:
      return { hand: exchange(run.hand, [], step.cards) };
    case Step_Kind.MOVED:
      return step.move ? moved(run, step.move, step) : {};
    case Step_Kind.RUNG_CLEARED:
      return { rungsCleared: rung, jokers: run.jokers.map((held) => ({ ...held, age: held.age + 1 })) };
    case Step_Kind.JOKER_SPENT:
      return { jokers: run.jokers.filter(({ joker }) => joker?.name !== name) };
    case Step_Kind.STOCKED:
      return { phase: Phase.SHOPPING, boss: undefined, offers: step.offers.map((one) => offerNamed(rules, one)) };
    case Step_Kind.RUN_WON:
      return { won: true };
    case Step_Kind.RUN_OVER:
      return { phase: Phase.OVER };
    default:
      return {};
  }
}

export function after(run: View, step: Step, rules: Rules): View {
  const next = { ...run, coins: run.coins + step.coins, ...changes(run, step, rules) };
  const growing = next.jokers.filter(({ joker }) => joker?.grows);
  const jokers = next.jokers.map((held) => ({ ...held, now: step.grown[growing.indexOf(held)] ?? held.now }));
  return { ...next, jokers };
}

/** The shoe gives the run's seed, and that a stream for each rung, which shuffles the deck as edited. */
export function redo(draws: Draws, rules: Rules, steps: Step[]): Redone {
  const secret = new DataView(new ArrayBuffer(32));
  draws.startFrom(pack());
  for (const at of [0, 2, 4, 6]) secret.setUint16(at, draws.below(65536));

  const redone: Redone = { shown: [], due: [] };
  let run = opening(rules);
  let order: number[] = [];
  for (const step of steps) {
    run = after(run, step, rules);
    if (step.kind === Step_Kind.RUNG_STARTED) {
      const stream = new Draws(new Uint8Array(secret.buffer), [Uint8Array.of(1, step.rung, 0)]);
      stream.startFrom([]);
      order = stream.shuffle(run.deck.map(({ face }) => face));
    }
    if (step.kind !== Step_Kind.DRAWN) continue;
    redone.shown.push(...step.cards.map(({ face }) => face));
    redone.due.push(...order.splice(0, step.cards.length));
  }
  return redone;
}
