import type { Category } from "@gen/ladder/v1/ladder_pb";
import { type Boss, type Charm, type Effect, type Joker, Joker_RaritySchema } from "@gen/summit/v1/content_pb";
import { Action, type View } from "@gen/summit/v1/summit_pb";
import { categoryName, points } from "@/games/picking/hands";
import { sentences, tell } from "@/words/phrase";
import { list, t, word } from "@/words/words";
import { brief, multiplier, nameOf, type Phrases, present } from "./wording";

/** How a joker, a charm, a level or a boss is shown. */
export interface Look {
  kind: "joker" | "charm" | "level" | "boss";
  /** Its name as the dealer has it, or a level's category. Its picture is found by that. */
  id: string;
  name: string;
  text: string;
  rarity?: string;
  /** Its kind or rarity in words, or how a held joker stands. */
  tag: string;
  effect?: Effect;
}

/** An offer, something held, or the stage's boss. */
export interface Item extends Look {
  /** BUY for an offer, SELL for a joker and SELL_CHARM for a charm. It costs or brings the price. A boss has none. */
  trade: Action;
  slot: number;
  price: number;
  /** Sold, or muted. */
  gone: boolean;
}

/** One part of an effect. */
interface Figure {
  /** The class that colours it. */
  look: string;
  short: string;
  words: string;
}

export function figuresOf({ chips, mult, timesPct, again, coins }: Effect): Figure[] {
  const times = multiplier(timesPct);
  const all: [bigint | number, Figure][] = [
    [chips, { look: "base", short: `+${brief(chips)}`, words: t("content.effect.chips", { n: points(chips) }) }],
    [mult, { look: "plus", short: `+${brief(mult)}`, words: t("content.effect.mult", { n: points(mult) }) }],
    [timesPct, { look: "times", short: `×${times}`, words: t("content.effect.times", { n: times }) }],
    [again, { look: "again", short: `↻${again}`, words: t("content.effect.again", { count: again }) }],
    [coins, { look: "pay", short: `$${coins}`, words: t("content.effect.coins", { count: coins }) }],
  ];
  return all.flatMap(([amount, figure]) => (amount ? figure : []));
}

const named = (kind: Look["kind"], id: string, phrases: Phrases): Omit<Look, "tag"> => ({
  kind,
  id,
  name: nameOf(id),
  text: tell(phrases[`${kind}/${id}`]),
});

export function jokerLook({ name, rarity: value, effect }: Joker, phrases: Phrases): Look {
  const rarity = word(Joker_RaritySchema, value || 1);
  return { ...named("joker", name, phrases), rarity, tag: t(`content.rarity.${rarity}`), effect };
}

export const charmLook = ({ name }: Charm, phrases: Phrases): Look => ({
  ...named("charm", name, phrases),
  tag: t("summit.charm"),
});

export const bossLook = ({ name }: Boss, phrases: Phrases, here = true): Look => ({
  ...named("boss", name, phrases),
  tag: t(here ? "summit.boss_here" : "summit.boss_ahead"),
});

function levelLook(hand: Category, run: View): Look {
  const row = run.hands.find((one) => one.hand === hand);
  const gain =
    row &&
    t("content.level", {
      level: row.level + 1,
      chips: row.chips,
      mult: row.mult,
      next_chips: row.chips + row.levelChips,
      next_mult: row.mult + row.levelMult,
    });
  return {
    kind: "level",
    id: String(hand),
    name: categoryName(hand),
    text: sentences(gain ?? ""),
    tag: t("climb.level_up"),
  };
}

const offersOf = (run: View, phrases: Phrases): Item[] =>
  run.offers.flatMap(({ item, price, sold }, slot) => {
    const place = { trade: Action.BUY, slot, price, gone: sold };
    if (item.case === "joker") return { ...jokerLook(item.value, phrases), ...place };
    if (item.case === "charm") return { ...charmLook(item.value, phrases), ...place };
    return item.case === "level" ? { ...levelLook(item.value, run), ...place } : [];
  });

const jokersOf = (run: View, phrases: Phrases): Item[] =>
  run.jokers.flatMap(({ joker, now, muted, age, sellsFor }, slot) => {
    if (!joker) return [];
    const state = present(
      muted && t("summit.muted"),
      now && t("content.now", { effect: list(figuresOf(now).map(({ words }) => words)) || t("content.nothing") }),
      joker.lasts && t("summit.left", { count: joker.lasts - age }),
    );
    // An older run's record does not say how far a joker had grown, and its base value would mislead.
    const effect = now ?? (joker.grows ? undefined : joker.effect);
    const place = { trade: Action.SELL, slot, price: sellsFor, gone: muted };
    return { ...jokerLook(joker, phrases), ...place, tag: list(state), effect };
  });

const charmsOf = (run: View, phrases: Phrases): Item[] =>
  run.charms.flatMap(({ charm, sellsFor }, slot) =>
    charm ? { ...charmLook(charm, phrases), trade: Action.SELL_CHARM, slot, price: sellsFor, gone: false } : [],
  );

const bossOf = ({ boss, atBoss }: View, phrases: Phrases): Item[] =>
  boss ? [{ ...bossLook(boss, phrases, atBoss), trade: Action.UNSPECIFIED, slot: 0, price: 0, gone: false }] : [];

/** Lists all that the player can point at. */
export const itemsOf = (run: View, phrases: Phrases): Item[] =>
  [offersOf, jokersOf, charmsOf, bossOf].flatMap((of) => of(run, phrases));
