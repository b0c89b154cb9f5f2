import { notebook } from "@/fairness/notebook";
import { record } from "@/games/blackjack/coach/record";
import { hosted } from "@/table/hosted";
import { waiting } from "@/table/waiting";

/** Drops what this browser keeps of a player that it no longer is. */
export function forgetPlayer(): void {
  for (const kept of [notebook, record, hosted, waiting]) kept.value = [];
}

/** Goes back to the first page. The dealer has ended the token, and a fresh page chooses another. */
export function startAfresh(): void {
  forgetPlayer();
  history.replaceState(null, "", "#");
  location.reload();
}
