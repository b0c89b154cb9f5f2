import { create } from "@bufbuild/protobuf";
import { Pack, type Rules, RulesSchema } from "@gen/blackjack/v1/blackjack_pb";
import { Card } from "@gen/cards/v1/cards_pb";
import type { Rules as AnyRules } from "@gen/dealer/v1/table_pb";
import { pack } from "@/kit/pack";

export const rulesOf = ({ game }: AnyRules): Rules => (game.case === "blackjack" ? game.value : create(RulesSchema));

/** Returns one deck of the shoe, in its starting order. */
export const packOf = (rules: Rules): number[] =>
  pack().filter((card) => rules.pack !== Pack.SPANISH || card < Card.TEN_OF_CLUBS || card > Card.TEN_OF_SPADES);

/** Returns how many cards a full shoe holds, and 0 for an infinite deck. */
export const shoeSizeOf = (rules: Rules): number => packOf(rules).length * (rules.decks ?? 0);
