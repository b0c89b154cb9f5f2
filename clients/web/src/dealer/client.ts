import { createClient } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { DealerService } from "@gen/dealer/v1/dealer_pb";
import { signal } from "@preact/signals";

/** Where the page came from, which may be a folder behind a proxy. */
export const origin = new URL(".", location.href).href;

/** The player's bearer token, or empty before they have given a name. */
export const token = signal("");

/** The dealer's unary calls. */
export const dealer = createClient(
  DealerService,
  createConnectTransport({
    baseUrl: origin,
    useBinaryFormat: true,
    defaultTimeoutMs: 30_000,
    interceptors: [
      (next) => (request) => {
        if (token.peek()) request.header.set("authorization", `Bearer ${token.peek()}`);
        return next(request);
      },
    ],
  }),
);
