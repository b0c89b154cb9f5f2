import { base64Encode } from "@bufbuild/protobuf/wire";
import type { GetInfoResponse, GetPlayerResponse } from "@gen/dealer/v1/dealer_pb";
import { signal } from "@preact/signals";
import { withToken } from "feltwire";
import { forgetAllBut, stored } from "@/kit/stored";
import { dealer, isUnknownToken, token, tokenRefused } from "./client";
import { dropToken, keepToken, recallToken } from "./tokens";

/** How often a page that makes no calls of its own checks that it is still signed in. */
const checkMs = 15_000;

/** The invite that brought this browser here, kept so that the player can pass it on. */
export const invite = stored("invite", "");

/** The invite in the link that opened this page, which belongs to whoever is here now. */
let linkedInvite = "";

export function acceptInvite(code: string): void {
  invite.value = linkedInvite = code;
}

/** The player and their balance, as last fetched. Unset until they have given a name. */
export const me = signal<GetPlayerResponse | undefined>(undefined);

/** Whether this visit found that the browser's player had been signed out. */
export const wasSignedOut = signal(false);

/** A token is chosen here, so that a second try after a lost answer finds the same player. */
export const chooseToken = (): string => base64Encode(crypto.getRandomValues(new Uint8Array(24)), "url");

const newToken = chooseToken();

export async function refreshPlayer(): Promise<void> {
  me.value = await dealer.getPlayer({});
}

/** Returns the player who holds a token, or nothing if the dealer does not know it. */
export async function holderOf(secret: string): Promise<GetPlayerResponse | undefined> {
  try {
    return await dealer.getPlayer({}, withToken(secret));
  } catch (error) {
    if (isUnknownToken(error)) return undefined;
    throw error;
  }
}

/** Drops all that this browser keeps, except the device's own settings and its tokens for other dealers. */
function forgetPlayer(): void {
  forgetAllBut("tokens", "language", "sound");
  if (linkedInvite) invite.value = linkedInvite;
}

/** Finds out who this browser is at this dealer. */
export async function arrive(): Promise<GetInfoResponse> {
  const info = await dealer.getInfo({});
  const secret = await recallToken(info.id);
  const player = secret ? await holderOf(secret) : undefined;
  if (player) {
    token.value = secret;
    void keepToken(info.id, secret); // This renews the cookie, and makes one for a browser that has never had it.
  } else if (secret) {
    forgetPlayer();
    wasSignedOut.value = true;
    await dropToken(info.id);
  }
  me.value = player;
  return info;
}

/** Makes this browser the player who holds a token. */
export async function signIn(dealerId: string, secret: string): Promise<void> {
  const former = me.value?.player?.id;
  await keepToken(dealerId, secret);
  token.value = secret;
  await refreshPlayer();
  if (former && former !== me.value?.player?.id) forgetPlayer();
}

export async function register(name: string): Promise<void> {
  // Since the page loaded, another tab may have given a name, or another dealer taken the address.
  const { id } = await arrive();
  if (me.value) return;
  await signIn(id, (await dealer.register({ name, token: newToken, invite: invite.value })).token);
}

/**
 * Loads the first page afresh, once the dealer has ended the token. That empties this page's memory, and `arrive` then
 * empties the browser's storage, after it has checked that the dealer is still the same one.
 */
export function startAfresh(fragment = "#"): void {
  if (!me.peek()) return;
  me.value = undefined;
  history.replaceState(null, "", fragment);
  setTimeout(() => location.reload()); // The table must close first, or it would ask whether to leave.
}

tokenRefused.addEventListener("refused", () => startAfresh());

function checkSignIn(): void {
  if (me.peek() && !document.hidden) dealer.listDevices({}).catch(() => undefined); // A refusal starts afresh.
}

setInterval(checkSignIn, checkMs);
document.addEventListener("visibilitychange", checkSignIn);
