import { timestampMs } from "@bufbuild/protobuf/wkt";
import { type Change, ChangeKind } from "@gen/dealer/v1/app_pb";
import type { Round } from "@gen/dealer/v1/table_pb";
import { dealer } from "@/dealer/client";
import { netOf } from "@/table/table";

// History merges two lists, each newest first: the player's rounds, and the statement of their account. A finished round
// is one line, which stands for all its stakes and its payout. Every other change of balance is a line of its own.

/** The dealer's largest page. */
const mostListed = 1000;
/** A round makes a stake and a payout, and sometimes more stakes. */
const changesPerRound = 3;

/** A round, a change of balance or, with neither, the sum of all that the dealer no longer keeps. */
export interface Line {
  /** What the player gained. The amounts of all the lines that have no `chipsOf` add up to the balance. */
  amountCents: bigint;
  /** The balance after this line, if the amount is in the player's own chips and the statement reaches back so far. */
  balanceCents?: bigint;
  /** Whose chips the amount is in, if they are not the player's own. */
  chipsOf?: "match" | "challenge" | "table";
  round?: Round;
  /** The page of ListRounds that has the round. */
  pageToken?: string;
  change?: Change;
}

export interface History {
  balanceCents: bigint;
  lines: Line[];
  hasMore: boolean;
}

function chipsOf({ match, tableChips, rules }: Round): Line["chipsOf"] {
  if (match) return "match";
  if (rules?.game.case === "blackjack" && rules.game.value.bankrollCents) return "challenge";
  return tableChips ? "table" : undefined;
}

const roundKey = (tableId: string, round = 0n): string => `${tableId}/${round}`;
const finishedMs = ({ finishedAt }: Round): number => (finishedAt ? timestampMs(finishedAt) : 0);
const changedMs = ({ changedAt }: Change): number => (changedAt ? timestampMs(changedAt) : 0);

/** Yields the statement. As it reads each page, it adds the rounds that were paid there to `paid`. */
async function* readChanges(pageSize: number, paid: Set<string>): AsyncGenerator<Change, undefined> {
  let pageToken = "";
  do {
    const { changes, nextPageToken } = await dealer.getStatement({ pageSize, pageToken });
    for (const { kind, tableId, round } of changes) if (kind === ChangeKind.PAYOUT) paid.add(roundKey(tableId, round));
    yield* changes;
    pageToken = nextPageToken;
  } while (pageToken);
}

async function* readRounds(pageSize: number): AsyncGenerator<Line & { round: Round }, undefined> {
  let pageToken = "";
  do {
    const { rounds, nextPageToken } = await dealer.listRounds({ pageSize, pageToken });
    for (const round of rounds)
      yield { round, pageToken, amountCents: round.result ? netOf(round.result) : 0n, chipsOf: chipsOf(round) };
    pageToken = nextPageToken;
  } while (pageToken);
}

/** Returns the latest lines of the player's history, newest first. */
export async function readHistory(count: number): Promise<History> {
  const paid = new Set<string>();
  const changes = readChanges(Math.min(changesPerRound * count, mostListed), paid);
  const rounds = readRounds(Math.min(count + 1, mostListed));
  let change = (await changes.next()).value;
  let played = (await rounds.next()).value;

  const statementMs = change ? changedMs(change) : Number.POSITIVE_INFINITY;
  const { balanceCents } = change ?? (await dealer.getPlayer({}));
  // The statement is read first. A round that has ended since then is left out, because the balance does not have it.
  const isTooNew = (round: Round): boolean =>
    !chipsOf(round) &&
    Boolean(round.result?.stakedCents) &&
    finishedMs(round) >= statementMs &&
    !paid.has(roundKey(round.tableId, round.result?.round));

  const lines: Line[] = [];
  let unexplainedCents = balanceCents;
  const add = (line: Line): void => {
    lines.push({ ...line, balanceCents: change && !line.chipsOf ? unexplainedCents : undefined });
    if (!line.chipsOf) unexplainedCents -= line.amountCents;
  };
  while (lines.length <= count) {
    if (change && (!played || changedMs(change) >= finishedMs(played.round))) {
      if (change.amountCents && !paid.has(roundKey(change.tableId, change.round)))
        add({ change, amountCents: change.amountCents });
      change = (await changes.next()).value;
    } else if (played) {
      if (!isTooNew(played.round)) add(played);
      played = (await rounds.next()).value;
    } else {
      if (unexplainedCents) lines.push({ amountCents: unexplainedCents, balanceCents: unexplainedCents });
      break;
    }
  }
  return { balanceCents, lines: lines.slice(0, count), hasMore: lines.length > count };
}
