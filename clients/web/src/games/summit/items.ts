import type { Category } from "@gen/ladder/v1/ladder_pb";
import { type Charm, type Effect, type Joker, Joker_RaritySchema } from "@gen/summit/v1/content_pb";
import { Action, type View } from "@gen/summit/v1/summit_pb";
import { categoryName } from "@/games/ladder/run";
import { list, t, word } from "@/words/words";
import { multiplier, nameOf, points, present, sentences, tellCharm, tellEffect, tellJoker } from "./wording";

/** How a joker, a charm or a level is shown. */
export interface Look {
  /** Its name as the dealer has it, from which its picture is drawn. */
  id: string;
  name: string;
  text: string;
  /** A joker's rarity, "charm" or "level". */
  kind: string;
  /** That kind in words, or how a held joker stands. */
  tag: string;
  effect?: Effect;
}

/** An offer, or something held. */
export interface Item extends Look {
  /** BUY for an offer, and SELL or SELL_CHARM for the rest. It costs or brings the price. */
  trade: Action;
  slot: number;
  price: number;
  /** Sold, or muted. */
  gone: boolean;
}

export function jokerLook(joker: Joker): Look {
  const kind = word(Joker_RaritySchema, joker.rarity || 1);
  const { name: id, effect } = joker;
  return { id, name: nameOf(id), text: tellJoker(joker), kind, tag: t(`content.rarity.${kind}`), effect };
}

const charmLook = (charm: Charm, run: View): Look => ({
  id: charm.name,
  name: nameOf(charm.name),
  text: tellCharm(charm, run.marks),
  kind: "charm",
  tag: t("summit.charm"),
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
  return { id: String(hand), name: categoryName(hand), text: sentences(gain), kind: "level", tag: t("climb.level_up") };
}

export const offersOf = (run: View): Item[] =>
  run.offers.flatMap(({ item, price, sold }, slot) => {
    const place = { trade: Action.BUY, slot, price, gone: sold };
    if (item.case === "joker") return { ...jokerLook(item.value), ...place };
    if (item.case === "charm") return { ...charmLook(item.value, run), ...place };
    return item.case === "level" ? { ...levelLook(item.value, run), ...place } : [];
  });

export const jokersOf = (run: View): Item[] =>
  run.jokers.flatMap(({ joker, now, muted, age, sellsFor }, slot) => {
    if (!joker) return [];
    const state = present(
      muted && t("summit.muted"),
      now && t("content.now", { effect: tellEffect(now) || t("content.nothing") }),
      joker.lasts && t("summit.left", { count: joker.lasts - age }),
    );
    const place = { trade: Action.SELL, slot, price: sellsFor, gone: muted };
    return { ...jokerLook(joker), ...place, tag: list(state), effect: now ?? joker.effect };
  });

export const charmsOf = (run: View): Item[] =>
  run.charms.flatMap(({ charm, sellsFor }, slot) =>
    charm ? { ...charmLook(charm, run), trade: Action.SELL_CHARM, slot, price: sellsFor, gone: false } : [],
  );

/** Writes each part of an effect in a few characters, beside the class that colours it. */
export function figuresOf({ chips, mult, timesPct, again, coins }: Effect): [kind: string, figure: string][] {
  const parts: [string, string[]][] = [
    ["base", present(chips && `+${points(chips)}`)],
    ["times", present(mult && `+${points(mult)}`, timesPct && `×${multiplier(timesPct)}`)],
    ["again", present(again && `↻${again}`)],
    ["pay", present(coins && `$${coins}`)],
  ];
  return parts.flatMap(([kind, figures]) => figures.map((figure): [string, string] => [kind, figure]));
}
