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
  const wait = (): void => {
    stream?.close();
    stream = new TableStream(
      connection,
      { match: league },
      {
        events(events) {
          for (const { kind } of events) if (kind.case === "match") listener.heard(kind.value);
        },
        // The player can be seated only while a Join waits, so the next one is not left to the stream's backoff.
        lost: ({ reason }) => void (reason === Reason.MATCH_WAITING && wait()),
        ended: listener.failed,
      },
    );
  };
  dealer.enterMatch({ name: league, rematch, expectedBuyInCents: 0n }).then(({ match }) => {
    if (!wanted || !match) return;
    listener.heard(match);
    if (match.state === MatchState.OPEN) wait();
  }, listener.failed);
  return () => {
    wanted = false;
    stream?.close();
  };
}
