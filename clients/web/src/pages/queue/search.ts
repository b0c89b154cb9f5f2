import { type Match, MatchState } from "@gen/dealer/v1/match_pb";
import { Reason } from "@gen/dealer/v1/reason_pb";
import { TableStream } from "feltwire";
import { connection, dealer } from "@/dealer/client";

export interface SearchListener {
  /** Gets the match while it is being filled, and then once it has started. */
  heard(match: Match): void;
  failed(error: unknown): void;
}

/** Waits in a league's queue. The function that it returns ends the wait, and keeps a seat that was found. */
export function search(league: string, rematch: boolean, listener: SearchListener): () => void {
  let stream: TableStream | undefined;
  let wanted = true;
  // Entering again is harmless, and puts the player back in a queue that a restart of the dealer has emptied.
  const wait = async (first: boolean): Promise<void> => {
    stream?.close();
    const { match } = await dealer.enterMatch({ name: league, rematch: rematch && first, expectedBuyInCents: 0n });
    if (!wanted || !match) return;
    listener.heard(match);
    if (match.state !== MatchState.OPEN) return;
    stream = new TableStream(
      connection,
      { match: league },
      {
        events(events) {
          for (const { kind } of events) if (kind.case === "match") listener.heard(kind.value);
        },
        // The player can be seated only while a Join waits, so this does not leave the next one to the stream's backoff.
        lost: ({ reason }) => void (reason === Reason.MATCH_WAITING && wait(false).catch(listener.failed)),
        ended: listener.failed,
      },
    );
  };
  wait(true).catch(listener.failed);
  return () => {
    wanted = false;
    stream?.close();
  };
}
