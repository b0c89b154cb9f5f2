import type { Match } from "@gen/dealer/v1/match_pb";
import { link } from "@/app/route";
import { dealer } from "@/dealer/client";
import { rematchName } from "./names";

/** Goes to a match's rematch. A buy-in is left for the player to agree to there. */
export async function rematch({ name: last, league, terms }: Match): Promise<void> {
  if (league) {
    location.hash = link("queue", { league, rematch: "1" });
    return;
  }
  const name = rematchName(last);
  await dealer.createMatch({ name, terms });
  if (!terms?.buyInCents) await dealer.enterMatch({ name, expectedBuyInCents: 0n });
  location.hash = link("match", { name });
}
