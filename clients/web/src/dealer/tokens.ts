import { Code, FeltwireError } from "feltwire";
import { stored } from "@/kit/stored";
import { origin } from "./client";

// A token is kept twice: in local storage, and in a cookie that the gateway sets. Safari deletes the first after a week
// away, and some people turn off the second.

/** Tokens by the dealer's id: one address may serve other data tomorrow, and this data again the day after. */
const tokens = stored<Record<string, string>>("tokens", {});

const cookie = (method: "POST" | "PUT" | "DELETE", dealerId: string, body?: string): Promise<Response> =>
  fetch(`${origin}sign-in/${dealerId}`, { method, body });

/** Returns this browser's token for a dealer, or "". It fails, rather than greet a returning player as a stranger. */
export async function recallToken(dealerId: string): Promise<string> {
  const local = tokens.value[dealerId];
  if (local) return local;
  const response = await cookie("POST", dealerId);
  if (response.status >= 500) throw new FeltwireError(response.statusText, Code.Unavailable);
  return response.ok ? response.text() : "";
}

/** Keeps a token in both places. If the cookie cannot be set just now, the next visit sets it. */
export async function keepToken(dealerId: string, token: string): Promise<void> {
  if (tokens.value[dealerId] !== token) tokens.value = { ...tokens.value, [dealerId]: token };
  await cookie("PUT", dealerId, token).catch(() => undefined);
}

/** Drops a token that has been signed out. If the cookie outlives this, the next visit finds it refused again. */
export async function dropToken(dealerId: string): Promise<void> {
  tokens.value = Object.fromEntries(Object.entries(tokens.value).filter(([id]) => id !== dealerId));
  await cookie("DELETE", dealerId).catch(() => undefined);
}
