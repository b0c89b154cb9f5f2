import { type CallOptions, type Client, Code, createClient, type Transport } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { callError } from "./error.js";
import { DealerService } from "./gen/feltwire/dealer/v1/dealer_pb.js";

/** Where a dealer is, and who is calling. */
export interface Options {
  /** The address of the dealer's web page, such as "http://127.0.0.1:2120". */
  url: string;
  /** An app's or a player's token. A function is asked before each call. */
  token?: string | (() => string);
  /** How long a call may take, with its retries. The default is 75 s, which outlasts the longest `wait`. */
  timeoutMs?: number;
  /** Is told of a token that the dealer does not know. */
  tokenRefused?(token: string): void;
}

/** Every unary call of DealerService. Each fails with a FeltwireError. For Play and Watch, see TableStream. */
export type Dealer = Omit<Client<typeof DealerService>, "play" | "watch">;

export const tokenOf = ({ token = "" }: Options): string => (typeof token === "string" ? token : token()).trim();

/** Makes one call with another token: `dealer.getPlayer({}, withToken(token))`. */
export const withToken = (token: string): CallOptions => ({ headers: { authorization: `Bearer ${token}` } });

/** Returns a client. It opens no connection until the first call. */
export function connect(options: Options): Dealer {
  const plain = createConnectTransport({
    baseUrl: options.url,
    useBinaryFormat: true,
    defaultTimeoutMs: options.timeoutMs ?? 75_000,
  });
  const unary: Transport["unary"] = async (method, signal, timeoutMs, given, input) => {
    const headers = new Headers(given);
    const token = headers.has("authorization") ? "" : tokenOf(options);
    if (token) headers.set("authorization", `Bearer ${token}`);
    try {
      return await plain.unary(method, signal, timeoutMs, headers, input);
    } catch (thrown) {
      const error = callError(thrown, options.url);
      if (token && error.code === Code.Unauthenticated) options.tokenRefused?.(token);
      throw error;
    }
  };
  return createClient(DealerService, { ...plain, unary });
}
