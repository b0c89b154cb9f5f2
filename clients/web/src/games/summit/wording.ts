import { type Category, CategorySchema } from "@gen/ladder/v1/ladder_pb";
import {
  type Boss,
  type Card,
  type Change,
  type Charm,
  Charm_EditSchema,
  type Deck,
  type Effect,
  type Filter,
  Filter_MomentSchema,
  type Joker,
  Joker_CounterSchema,
  Joker_Event,
  Joker_EventSchema,
  type Mark,
  MarkSchema,
  Trigger,
  TriggerSchema,
} from "@gen/summit/v1/content_pb";
import type { MarkValue } from "@gen/summit/v1/summit_pb";
import { cardNames, rankMark } from "@/kit/cards";
import { known, learn, list, t, word } from "@/words/words";

// The text of a joker, boss, charm or deck is written from its data. This is the twin of the terminal's wording.go, and
// its testdata/wording.json holds both to the same words.

await learn({
  en: () => import("catalogue/summit-en"),
  ko: () => import("catalogue/summit-ko"),
  ja: () => import("catalogue/summit-ja"),
});

/** The change that leaves no discard under any rules. */
const noDiscards = -20;
const acesHigh = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1];

/** A phrase, or a falsehood in the place of one that does not apply. */
type Part = string | false | 0 | 0n | undefined;

export const present = (...parts: Part[]): string[] => parts.filter((part): part is string => Boolean(part));

/** Writes points, which `t` would take for cents. */
export const points = (value: bigint): string => value.toLocaleString("en");

export const multiplier = (hundredths: bigint): string =>
  points(hundredths / 100n) + String(Number(hundredths % 100n) / 100).slice(1);

/** Translates a built-in name. A host's own stays as it is. */
export function nameOf(name: string): string {
  const id = `content.name.${name.toLowerCase().replace(/[^a-z0-9]+/g, "_")}`;
  return known(id) ? t(id) : name;
}

export function sentences(...parts: Part[]): string {
  const opened = (part: string): string => part.replace(/^[a-z](?=[a-z])/, (first) => first.toUpperCase());
  return present(...parts)
    .map((part) => t("content.sentence", { text: opened(part) }))
    .join(" ");
}

export function tellEffect(effect: Effect | undefined): string {
  if (!effect) return "";
  const { chips, mult, timesPct, again, coins } = effect;
  return list(
    present(
      chips && t("content.effect.chips", { n: points(chips) }),
      mult && t("content.effect.mult", { n: points(mult) }),
      timesPct && t("content.effect.times", { n: multiplier(timesPct) }),
      again && t("content.effect.again", { count: again }),
      coins && t("content.effect.coins", { count: coins }),
    ),
  );
}

function tellChange(change: Change | undefined): string {
  if (!change) return "";
  const by = (n: number, id: string): Part => n && t(id, { n: n > 0 ? `+${n}` : String(n) });
  return list(
    present(
      by(change.handSize, "content.change.hand_size"),
      by(change.plays, "content.change.plays"),
      by(change.discards, change.discards <= noDiscards ? "content.change.no_discards" : "content.change.discards"),
      by(change.interest, "content.change.interest"),
      by(change.prices, "content.change.prices"),
      by(change.targetPct, "content.change.target"),
    ),
  );
}

const tellSuits = (suits: number[]): string =>
  [3, 2, 1, 0].flatMap((suit) => (suits.includes(suit) ? t(`content.card.${suit}`) : [])).join(t("content.or"));

/** Runs from 2 to the ace, and writes four or more numbers in a row as a span. */
function tellRanks(ranks: number[]): string {
  const runs: number[][] = [];
  for (const rank of acesHigh.filter((one) => ranks.includes(one))) {
    const last = runs.at(-1);
    if (rank <= 10 && last?.at(-1) === rank - 1) last.push(rank);
    else runs.push([rank]);
  }
  return runs.flatMap((run) => (run.length > 3 ? `${run[0]}-${run.at(-1)}` : run.map(rankMark))).join("/");
}

/** Names the cards that pass a filter. */
function tellCards(filter: Filter | undefined): string {
  const [suits, ranks] = [tellSuits(filter?.suits ?? []), tellRanks(filter?.ranks ?? [])];
  const card = suits && ranks ? t("content.card.both", { ranks, suits }) : suits || ranks || t("content.card.any");
  return filter?.marked ? t("content.card.marked", { card }) : card;
}

/** Tells what a filter asks of the play, and if its cards are not told elsewhere, of them too. */
function tellConditions(filter: Filter, cardsTold: boolean): string {
  const { suits, ranks, marked, contains, hand, minCards, maxCards, when } = filter;
  const kind = (category: Category): string => t(`content.hand.${word(CategorySchema, category)}`);
  return present(
    !cardsTold && (suits.length + ranks.length > 0 || marked) && t("content.when.scores", { card: tellCards(filter) }),
    contains && t("content.when.contains", { hand: kind(contains) }),
    hand && t("content.when.hand", { hand: kind(hand) }),
    minCards && t("content.when.min_cards", { count: minCards }),
    maxCards && t("content.when.max_cards", { count: maxCards }),
    when && t(`content.when.${word(Filter_MomentSchema, when)}`),
  ).join(t("content.and"));
}

function tellFiring({ on, filter, first, effect, per, every, grows }: Joker): string {
  const card = tellCards(filter);
  let text = tellEffect(effect);
  if (!text) return "";
  if (per) {
    const counter = t(`content.counter.${word(Joker_CounterSchema, per)}`, { count: every || 1 });
    text = t("content.per", { effect: text, counter });
  }
  if (grows)
    text = t("content.grows", { effect: text, event: t(`content.event.${word(Joker_EventSchema, grows)}`, { card }) });
  if (effect?.timesPct && (per || grows))
    text = t("content.twice", { text, times: multiplier(2n * effect.timesPct - 100n) });
  if (on !== Trigger.PLAY) {
    const subject = t(`content.on.${first ? "first_" : ""}${word(TriggerSchema, on)}`, { card });
    text = t("content.subject", { subject, text });
  }
  const byCard =
    (on !== Trigger.PLAY && on !== Trigger.RUNG) || grows === Joker_Event.CARD || grows === Joker_Event.DISCARD;
  const conditions = filter && tellConditions(filter, byCard);
  return conditions ? t("content.if", { text, conditions }) : text;
}

export const tellJoker = (joker: Joker): string =>
  sentences(
    tellFiring(joker),
    tellChange(joker.change),
    joker.resets && t("content.resets"),
    joker.allScore && t("content.all_score"),
    joker.copies && t("content.copies"),
    joker.lasts && t("content.lasts", { count: joker.lasts }),
  );

export const tellBoss = (boss: Boss): string =>
  sentences(
    boss.mutesSuits.length && t("content.boss.mutes", { card: tellSuits(boss.mutesSuits) }),
    boss.mutesRanks.length && t("content.boss.mutes", { card: tellRanks(boss.mutesRanks) }),
    boss.mutesJoker && t("content.boss.mutes_joker"),
    boss.minCards && t("content.boss.min_cards", { n: boss.minCards }),
    boss.maxCards && t("content.boss.max_cards", { n: boss.maxCards }),
    boss.noRepeats && t("content.boss.no_repeats"),
    boss.oneHand && t("content.boss.one_hand"),
    boss.basePct && t("content.boss.base_pct", { n: boss.basePct }),
    boss.noLevels && t("content.boss.no_levels"),
    boss.toll && t("content.boss.toll", { count: boss.toll }),
    boss.maxDraw && t("content.boss.max_draw", { n: boss.maxDraw }),
    tellChange(boss.change),
  );

export const markName = (mark: Mark): string => (mark ? t(`content.mark.${word(MarkSchema, mark)}`) : "");

/** Tells what a mark does, by a view's table of them. */
export function tellMark(mark: Mark, marks: MarkValue[]): string {
  const value = marks.find((one) => one.mark === mark);
  return value ? t(`content.marked.${word(TriggerSchema, value.on)}`, { effect: tellEffect(value.effect) }) : "";
}

export const tellCharm = ({ edit, cards, amount, mark, suit }: Charm, marks: MarkValue[]): string =>
  sentences(
    t(`content.charm.${word(Charm_EditSchema, edit)}`, {
      cards: t("content.charm.cards", { count: cards }),
      count: amount,
      mark: markName(mark),
      does: tellMark(mark, marks),
      suit: t(`suit.${"cdhs"[suit]}`),
    }),
  );

export function tellDeck({ ranks, suits, coins, change }: Deck): string {
  const lacks = acesHigh.filter((rank) => !ranks.includes(rank));
  const start = present(
    t("content.deck.cards", { n: ranks.length * suits.length }),
    lacks.length && t("content.deck.without", { ranks: tellRanks(lacks) }),
    new Set(suits).size < 4 && t("content.deck.only", { suits: tellSuits(suits) }),
    coins && t("content.effect.coins", { count: coins }),
  );
  return sentences(list(start), tellChange(change));
}

export const tellDifficulty = (change: Change | undefined): string =>
  sentences(tellChange(change) || t("content.unchanged"));

/** Names cards as they are spoken, each with its mark. */
export const spoken = (cards: Card[]): string =>
  list(cards.map(({ face, mark }) => cardNames([face]) + (mark ? ` (${markName(mark)})` : "")));
