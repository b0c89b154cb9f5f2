import { backoffMs, sleep } from "./backoff.js";
import type { Dealer } from "./client.js";
import { FeltwireError } from "./error.js";
import type { ListChangesResponse } from "./gen/feltwire/dealer/v1/app_pb.js";

/**
 * Yields each page of changes to an app's balances after a cursor, and then waits for more, through any outage, until
 * the signal aborts. Save a page's cursor in the same write as what you derive from the page, and each counts once.
 */
export async function* followChanges(
  dealer: Dealer,
  cursor = "",
  signal?: AbortSignal,
): AsyncGenerator<ListChangesResponse> {
  for (let failures = 0; !signal?.aborted; ) {
    try {
      const page = await dealer.listChanges({ cursor, wait: { seconds: 20n } }, { signal });
      cursor = page.cursor;
      failures = 0;
      if (page.changes.length > 0) yield page;
    } catch (error) {
      if (signal?.aborted) return;
      if (!(error instanceof FeltwireError && error.offline)) throw error;
      await sleep(backoffMs(failures++));
    }
  }
}
