import { create, fromJson, type JsonObject, type JsonValue } from "@bufbuild/protobuf";
import { type Join, JoinSchema } from "@gen/dealer/v1/command_pb";
import { PracticeSchema, type Rules, RulesSchema } from "@gen/dealer/v1/table_pb";
import { link } from "@/app/route";
import { parseCards } from "@/kit/cards";

/** As in the terminal. */
export const practiceBalanceCents = 100_000n;

export const makeRules = (game: string, fields: JsonObject): Rules => fromJson(RulesSchema, { [game]: fields });

/** Returns the link to a solo table. */
export function soloLink(game: string, fields: JsonObject, practice: boolean): string {
  const params = new URLSearchParams(game === "blackjack" ? {} : { game });
  for (const [name, value] of Object.entries(fields))
    params.set(name, typeof value === "string" ? value : JSON.stringify(value));
  if (practice) params.set("practice", "1");
  return link("play", params);
}

/** Protobuf's JSON takes numbers and names as text, but not lists or truths. */
const fieldValue = (text: string): JsonValue => (/^(true$|false$|[[{])/.test(text) ? JSON.parse(text) : text);

/**
 * Reads a link to a table: a shared one's name or a match's, or else a game, with any other parameter as a rule.
 * It throws if a parameter cannot be read.
 */
export function joinOf(params: URLSearchParams): Join {
  const { table, match, game = "blackjack", practice, cards, seed, ...rest } = Object.fromEntries(params);
  if (table || match) return create(JoinSchema, { table, match });
  const rules = makeRules(
    game,
    Object.fromEntries(Object.entries(rest).map(([name, text]) => [name, fieldValue(text)])),
  );
  if ((practice ?? cards ?? seed) === undefined) return create(JoinSchema, { settings: { rules } });
  const setup = fromJson(PracticeSchema, seed ? { seed } : {}); // This also checks the seed's range.
  setup.balanceCents = practiceBalanceCents;
  setup.cards = parseCards(cards ?? "");
  return create(JoinSchema, { settings: { rules, practice: setup } });
}
