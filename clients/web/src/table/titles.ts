import type { Rules } from "@gen/dealer/v1/table_pb";
import { known, t } from "@/words/words";

/** Writes a match's name for players: a league's "quick:12" is "quick #12". */
export const matchTitle = (name: string): string => name.replace(":", " #");

/** Names a set of rules, without loading its game. */
export function titleOf(rules: Rules | undefined): string {
  const game = rules?.game;
  const id =
    game?.case === "blackjack" ? `title.${game.value.name || game.value.preset || "custom"}` : `${game?.case}.title`;
  return known(id) ? t(id) : (game?.case ?? "?");
}
