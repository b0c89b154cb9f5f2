import type { Match } from "@gen/dealer/v1/match_pb";
import { computed, signal } from "@preact/signals";
import { dealer } from "@/dealer/client";
import { contending, ownStanding } from "@/table/Standings";

/** How often to ask while a match may start, and otherwise, when the player may have entered on another device. */
const [waitingMs, idleMs] = [2000, 15_000];

const entered = signal<Match[]>([]);
const noticed = signal<string[]>([]);
let timer = 0;

/** A heat and its final are announced apart. */
const stageOf = (match: Match): string => `${match.name} ${ownStanding(match)?.heat}`;

/** The running matches that have a seat for the player, and whether the player knows of each. */
export const matchSeats = computed(() =>
  entered.value.filter(contending).map((match) => ({ match, noticed: noticed.value.includes(stageOf(match)) })),
);

/** Records that the player knows of their seat in a match. */
export function notice(match: Match): void {
  noticed.value = [...noticed.value, stageOf(match)];
}

/** Asks now, and then from time to time, which matches the player has entered. */
export async function followEntries(): Promise<void> {
  // After a failure, what was known stands until the next try.
  const { matches } = await dealer.listMatches({ entered: true }).catch(() => ({ matches: entered.peek() }));
  entered.value = matches;
  // A later match may reuse the name of one that is over.
  noticed.value = noticed.value.filter((stage) => matches.some((match) => stageOf(match) === stage));
  clearTimeout(timer);
  timer = window.setTimeout(askAgain, matches.length > 0 ? waitingMs : idleMs);
}

/** A hidden tab asks only while the player is known to be in a match. */
function askAgain(): void {
  if (document.hidden && entered.peek().length === 0) timer = window.setTimeout(askAgain, waitingMs);
  else void followEntries();
}
