import type { Result } from "@gen/dealer/v1/table_pb";
import { stored } from "@/kit/stored";
import { netOf, type Table } from "@/table/table";
import { rulesOf } from "./rules";

/** A challenge run as this browser has seen it. The amounts are cents, in numbers because they are kept as JSON. */
export interface Run {
  tableId: string;
  /** Whether this browser saw every round, so that the figures are true. */
  whole: boolean;
  rounds: number;
  wins: number;
  balance: number;
  peak: number;
  bestWin: number;
}

const latest = stored<Run | null>("challenge", null);

/** Adds a round that has just been paid to its run, if the table is a challenge. */
export function noteRound(table: Table, result: Result): void {
  const purse = table.purse.value;
  if (!purse?.challenge) return;
  const [tableId, balance, net] = [table.info.id, Number(purse.balanceCents), Number(netOf(result))];
  const before = balance - net;
  const whole = before === Number(rulesOf(table.rules).bankrollCents);
  const run =
    latest.value?.tableId === tableId && latest.value.balance === before
      ? latest.value
      : { tableId, whole, rounds: 0, wins: 0, peak: before, bestWin: 0 };
  latest.value = {
    ...run,
    balance,
    rounds: run.rounds + 1,
    wins: run.wins + Number(net > 0),
    peak: Math.max(run.peak, balance),
    bestWin: Math.max(run.bestWin, net),
  };
}

/** Returns a table's run, unless part of it was played elsewhere. */
export function runAt(table: Table): Run | undefined {
  const run = latest.value;
  const current = run?.tableId === table.info.id && run.balance === Number(table.purse.value?.balanceCents);
  return current && run.whole ? run : undefined;
}
