import { signal } from "@preact/signals";
import { Code, connect, FeltwireError, type Options } from "feltwire";

/** Where the page came from, which may be a folder behind a proxy. */
export const origin = new URL(".", location.href).href;

/** The player's bearer token, or empty before they have given a name. */
export const token = signal("");

/** Gets a "refused" event whenever the dealer no longer knows the player's token. */
export const tokenRefused = new EventTarget();

export const isUnknownToken = (error: unknown): boolean =>
  error instanceof FeltwireError && error.code === Code.Unauthenticated;

/** How this page's calls and streams reach the dealer. */
export const connection: Options = {
  url: origin,
  token: () => token.peek(),
  timeoutMs: 30_000,
  retryMs: 0, // The page says at once that it is offline, and tries again by itself.
  tokenRefused(secret) {
    if (secret && secret === token.peek()) tokenRefused.dispatchEvent(new Event("refused"));
  },
};

/** The dealer's unary calls. */
export const dealer = connect(connection);
