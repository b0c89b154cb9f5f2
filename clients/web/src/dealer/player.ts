import { base64Encode } from "@bufbuild/protobuf/wire";
import { Code, ConnectError } from "@connectrpc/connect";
import type { GetInfoResponse, GetPlayerResponse } from "@gen/dealer/v1/dealer_pb";
import { signal } from "@preact/signals";
import { stored } from "@/kit/stored";
import { dealer, token } from "./client";

/** Tokens by the dealer's id: one address may serve other data tomorrow, and this data again the day after. */
const tokens = stored<Record<string, string>>("tokens", {});

/** The invite that brought this browser here, kept so that the player can pass it on. */
export const invite = stored("invite", "");

/** The player and their balance, as last fetched. Unset until they have given a name. */
export const me = signal<GetPlayerResponse | undefined>(undefined);

/** A token is chosen here, so that a second try after a lost answer finds the same player. */
export const chooseToken = (): string => base64Encode(crypto.getRandomValues(new Uint8Array(24)), "url");

let newToken = chooseToken();

export async function refreshPlayer(): Promise<void> {
  try {
    me.value = await dealer.getPlayer({});
  } catch (error) {
    if (ConnectError.from(error).code !== Code.Unauthenticated) throw error;
    if (token.value === newToken) newToken = chooseToken(); // it has been signed out, and must stay so
    me.value = undefined;
  }
}

/** Finds out who this browser is at this dealer. */
export async function arrive(): Promise<GetInfoResponse> {
  token.value = "";
  const info = await dealer.getInfo({});
  token.value = tokens.value[info.id] ?? "";
  if (token.value) await refreshPlayer();
  return info;
}

/** Makes this browser the player who holds a token. */
export async function signIn(dealerId: string, secret: string): Promise<void> {
  tokens.value = { ...tokens.value, [dealerId]: secret };
  token.value = secret;
  await refreshPlayer();
}

export async function register(name: string): Promise<void> {
  // Since the page loaded, another tab may have given a name, or another dealer taken the address.
  const { id } = await arrive();
  if (me.value) return;
  token.value = "";
  await signIn(id, (await dealer.register({ name, token: newToken, invite: invite.value })).token);
}
