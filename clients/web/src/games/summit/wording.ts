import type { Phrase, RulesDescription } from "@gen/dealer/v1/coach_pb";
import { type Card, type Mark, MarkSchema } from "@gen/summit/v1/content_pb";
import type { Rules } from "@gen/summit/v1/summit_pb";
import { dealer } from "@/dealer/client";
import { points } from "@/games/picking/hands";
import { cardNames } from "@/kit/cards";
import { known, learn, list, t, word } from "@/words/words";

await learn({
  en: () => import("catalogue/summit-en"),
  ko: () => import("catalogue/summit-ko"),
  ja: () => import("catalogue/summit-ja"),
});

/** The dealer's text for each joker, boss, charm, deck, difficulty and mark, under keys such as "joker/Cairn". */
export type Phrases = Partial<Record<string, Phrase>>;

/** Describes the standard rules, with a table's own content if it is given, and words all that they hold. */
export async function describeContent(rules?: Rules): Promise<RulesDescription | undefined> {
  const value = { content: rules?.content, jokers: rules?.jokers };
  return (await dealer.describeRules({ rules: { game: { case: "summit", value } }, phrases: true })).descriptions[0];
}

/** Some words, or a falsehood in the place of those that do not apply. */
type Part = string | false | 0 | 0n | undefined;

export const present = (...parts: Part[]): string[] => parts.filter((part): part is string => Boolean(part));

export const multiplier = (hundredths: bigint): string =>
  points(hundredths / 100n) + String(Number(hundredths % 100n) / 100).slice(1);

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const scientific = new Intl.NumberFormat("en", { notation: "scientific", maximumSignificantDigits: 2 });

/** Writes points in five characters or so. */
export const brief = (value: bigint): string =>
  value < 10_000n ? points(value) : (value < 10n ** 15n ? compact : scientific).format(value);

/** Translates a built-in name. A host's own stays as it is. */
export function nameOf(name: string): string {
  const id = `content.name.${name.toLowerCase().replace(/[^a-z0-9]+/g, "_")}`;
  return known(id) ? t(id) : name;
}

export const markName = (mark: Mark): string => (mark ? t(`content.mark.${word(MarkSchema, mark)}`) : "");

/** Names cards as they are spoken, each with its mark. */
export const spoken = (cards: Card[]): string =>
  list(cards.map(({ face, mark }) => cardNames([face]) + (mark ? ` (${markName(mark)})` : "")));
