import { type CallOptions, Code, ConnectError, createClient } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { DealerService } from "@gen/dealer/v1/dealer_pb";
import { signal } from "@preact/signals";

/** Where the page came from, which may be a folder behind a proxy. */
export const origin = new URL(".", location.href).href;

/** The player's bearer token, or empty before they have given a name. */
export const token = signal("");

/** Gets a "refused" event whenever the dealer no longer knows the player's token. */
export const tokenRefused = new EventTarget();

export function reportRefusedToken(secret: string): void {
  if (secret && secret === token.peek()) tokenRefused.dispatchEvent(new Event("refused"));
}

export const isUnknownToken = (error: unknown): boolean => ConnectError.from(error).code === Code.Unauthenticated;

/** Makes a call with a token other than the player's. */
export const holding = (secret: string): CallOptions => ({ headers: { authorization: `Bearer ${secret}` } });

/** The dealer's unary calls. */
export const dealer = createClient(
  DealerService,
  createConnectTransport({
    baseUrl: origin,
    useBinaryFormat: true,
    defaultTimeoutMs: 30_000,
    interceptors: [
      (next) => (request) => {
        const secret = request.header.has("authorization") ? "" : token.peek();
        if (secret) request.header.set("authorization", `Bearer ${secret}`);
        return next(request).catch((error: unknown) => {
          if (isUnknownToken(error)) reportRefusedToken(secret);
          throw error;
        });
      },
    ],
  }),
);
