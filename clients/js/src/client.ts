import { type CallOptions, type Client, Code, createClient, type Transport } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { backoffMs, sleep } from "./backoff.js";
import { callError, FeltwireError } from "./error.js";
import type { ActRequest } from "./gen/feltwire/dealer/v1/act_pb.js";
import { DealerService } from "./gen/feltwire/dealer/v1/dealer_pb.js";

/** Where a dealer is, and who is calling. */
export interface Options {
  /** The address of the dealer's web page, such as "http://127.0.0.1:2120". */
  url: string;
  /** An app's or a player's token. A function is asked before each call. */
  token?: string | (() => string);
  /** How long to wait for one answer. The default is 75 s, which outlasts the longest `wait`. */
  timeoutMs?: number;
  /** How long to go on repeating a call that is safe to repeat, while the dealer is away. The default is 15 s. */
  retryMs?: number;
  /** Is told of a token that the dealer does not know. */
  tokenRefused?(token: string): void;
}

/** Every unary call of DealerService. Each fails with a FeltwireError. For Play and Watch, see TableStream. */
export type Dealer = Omit<Client<typeof DealerService>, "play" | "watch">;

export const tokenOf = ({ token = "" }: Options): string => (typeof token === "string" ? token : token()).trim();

/** Makes one call with another token: `dealer.getPlayer({}, withToken(token))`. */
export const withToken = (token: string): CallOptions => ({ headers: { authorization: `Bearer ${token}` } });

/** Returns the dealer's address with no slash at its end. */
export function baseOf({ url }: Options): string {
  if (/^https?:\/\//.test(url)) return url.trim().replace(/\/$/, "");
  throw new FeltwireError(`the url must start with http:// or https://, and is "${url}"`, Code.InvalidArgument);
}

/** Reports whether a call that is carried out twice has the effect of one. */
function isRepeatable(method: string, request: object): boolean {
  if (method !== "Act") return /^(Get|List|Describe)|^(EnsurePlayer|Grant|Charge|CreateTable)$/.test(method);
  const { command } = request as Partial<ActRequest>;
  return !command || Boolean(command.turnId);
}

/** Returns a client. It opens no connection until the first call. */
export function connect(options: Options): Dealer {
  const plain = createConnectTransport({
    baseUrl: baseOf(options),
    useBinaryFormat: true,
    defaultTimeoutMs: options.timeoutMs ?? 75_000,
  });
  const unary: Transport["unary"] = async (method, signal, timeoutMs, given, input) => {
    const headers = new Headers(given);
    const token = headers.has("authorization") ? "" : tokenOf(options);
    if (token) headers.set("authorization", `Bearer ${token}`);
    let giveUpAt: number | undefined;
    for (let failures = 0; ; failures++) {
      try {
        return await plain.unary(method, signal, timeoutMs, headers, input);
      } catch (thrown) {
        const error = callError(thrown, options.url);
        if (token && error.code === Code.Unauthenticated) options.tokenRefused?.(token);
        giveUpAt ??= Date.now() + (options.retryMs ?? 15_000);
        if (error.code !== Code.Unavailable || Date.now() >= giveUpAt || !isRepeatable(method.name, input)) throw error;
        await sleep(backoffMs(failures));
      }
    }
  };
  return createClient(DealerService, { ...plain, unary });
}
