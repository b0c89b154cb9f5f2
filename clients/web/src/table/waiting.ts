import type { Snapshot } from "@gen/dealer/v1/event_pb";
import type { Result } from "@gen/dealer/v1/table_pb";
import { dealer } from "@/dealer/client";
import { stored } from "@/kit/stored";

const kept = 12;

/** A round that this browser has chips on, and has not seen end. */
export interface Waiting {
  tableId: string;
  round: number;
  /** Its table's name or title, and the link that leads back. */
  label: string;
  href: string;
  /** How far it has come, if it is a run. */
  progress?: string;
}

export const waiting = stored<Waiting[]>("waiting", []);

/** Forgets a table's round, given the table's id or the link to it. */
export function forgetRound(...names: string[]): void {
  waiting.value = waiting.value.filter(({ tableId, href }) => !names.includes(tableId) && !names.includes(href));
}

export function rememberRound(round: Waiting): void {
  forgetRound(round.tableId, round.href);
  waiting.value = [round, ...waiting.value].slice(0, kept);
}

/** Returns the result of a round that ended while this browser was away, if the snapshot shows that one did. */
export async function missedResult({ table, phase, lastResult }: Snapshot): Promise<Result | undefined> {
  const open = waiting.value.find(({ tableId }) => tableId === table?.id);
  if (!open || Number(phase?.round) <= open.round) return undefined;
  forgetRound(open.tableId);
  if (Number(lastResult?.round) === open.round) return lastResult;
  // The seat was freed, so only history knows. If that cannot be had, the balance still tells.
  const { rounds } = await dealer.listRounds({ pageSize: 20 }).catch(() => ({ rounds: [] }));
  return rounds.find(({ tableId, result }) => tableId === open.tableId && Number(result?.round) === open.round)?.result;
}
