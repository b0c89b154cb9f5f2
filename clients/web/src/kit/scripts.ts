const failures = new Set<unknown>();

/** Takes note of a script that did not arrive. */
export const noteFailedScript = ({ payload: error }: VitePreloadErrorEvent): void => void failures.add(error);

export const isFailedScript = (error: unknown): boolean => failures.has(error);

/**
 * Does what "Try again" should. A browser never fetches a failed script again, and after an upgrade the old scripts are
 * gone, so once one has failed only a reload can help.
 */
export function tryAgain(retry: () => void): void {
  if (failures.size > 0) location.reload();
  else retry();
}

/** Goes on to a page whose scripts were fetched ahead of time, and reloads if that failed. The dealer must be in reach. */
export function goOnTo(href: string): void {
  location.replace(href);
  if (failures.size > 0) location.reload();
}
