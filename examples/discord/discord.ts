// Discord's side of the bot: signed requests, the three-second deadline and rate limits. It knows nothing of cards.
import { createPublicKey, verify } from "node:crypto";
import { createServer, type IncomingMessage, type Server } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

type User = { id: string; username: string; global_name?: string | null };

export interface Interaction {
  id: string;
  application_id: string;
  token: string;
  type: number;
  /** A command has `name` and `options`, and a button has `custom_id`. */
  data: { name?: string; options?: { value: number }[]; custom_id?: string };
  /** A server sends `member`, and a direct message sends `user`. */
  member?: { user: User };
  user?: User;
}

/** A reply to a button replaces the button's message, unless it is private: only its user then sees it. */
export type Reply = { text: string; buttons?: { label: string; id: string }[]; private?: boolean };

const Incoming = { ping: 1, button: 3 };
const Outgoing = { pong: 1, message: 4, messageLater: 5, updateLater: 6, update: 7 };
const ephemeral = 64;
/** Discord gives up on an answer after 3 s, so a slower one is deferred. */
const deferMs = 1500;
/** A signed request is refused after this long, and remembered until then, so that no copy of it plays twice. */
const freshMs = 300_000;
const api = process.env.DISCORD_API ?? "https://discord.com/api/v10";

/** Calls Discord, and tries again after a rate limit or a fault on its side. */
export async function call(method: string, path: string, body: object, headers = {}): Promise<void> {
  for (let tries = 1; ; tries++) {
    const response = await fetch(api + path, {
      method,
      headers: {
        "content-type": "application/json",
        "user-agent": "DiscordBot (https://github.com/feltwire/feltwire, 0.1)",
        ...headers,
      },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(10_000),
    }).catch((error) => new Response(String(error), { status: 502 }));
    const text = await response.text();
    if (response.ok) return;
    if (tries === 5 || (response.status < 500 && response.status !== 429))
      throw new Error(`Discord answered ${response.status}: ${text}`);
    await sleep(1000 * Number(response.headers.get("retry-after") ?? tries));
  }
}

function message({ text, buttons = [], private: hidden }: Reply): object {
  const row = buttons.map(({ label, id }) => ({ type: 2, style: 1, label, custom_id: id }));
  return {
    content: text.replace(/[\\*_~`|<>#@:[\]-]/g, "\\$&").slice(0, 2000), // Names must not become markup or links.
    components: row.length > 0 ? [{ type: 1, components: row }] : [],
    allowed_mentions: { parse: [] },
    flags: hidden ? ephemeral : undefined,
  };
}

/** Returns the reply if it is ready in time. Otherwise it asks Discord to wait, and sends the reply when it comes. */
async function respond({ type, application_id, token }: Interaction, reply: Promise<Reply>): Promise<object> {
  const pressed = type === Incoming.button;
  const ready = await Promise.race([reply, sleep(deferMs)]);
  if (ready) return { type: pressed && !ready.private ? Outgoing.update : Outgoing.message, data: message(ready) };
  const webhook = `/webhooks/${application_id}/${token}`;
  // The pause lets Discord get the deferral first. An edit cannot make a message private.
  Promise.all([reply, sleep(250)])
    .then(([late]) =>
      pressed && late.private
        ? call("POST", webhook, message(late))
        : call("PATCH", `${webhook}/messages/@original`, message({ ...late, private: false })),
    )
    .catch(console.error);
  return { type: pressed ? Outgoing.updateLater : Outgoing.messageLater };
}

/** Returns a server for an application's Interactions Endpoint URL. `handle` must not reject. */
export function interactions(publicKeyHex: string, handle: (interaction: Interaction) => Promise<Reply>): Server {
  const x = Buffer.from(publicKeyHex, "hex").toString("base64url");
  const key = createPublicKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x } });
  const answers = new Map<string, Promise<object>>();

  async function answer(request: IncomingMessage): Promise<object | undefined> {
    const time = String(request.headers["x-signature-timestamp"]);
    const fresh = Math.abs(Date.now() - 1000 * Number(time)) < freshMs;
    if (!fresh || !(Number(request.headers["content-length"]) < 1e6)) return undefined;
    const body = await buffer(request);
    const signature = Buffer.from(String(request.headers["x-signature-ed25519"]), "hex");
    if (!verify(null, Buffer.concat([Buffer.from(time), body]), key, signature)) return undefined;
    const interaction: Interaction = JSON.parse(body.toString());
    if (interaction.type === Incoming.ping) return { type: Outgoing.pong };
    if (!answers.has(interaction.id)) {
      answers.set(interaction.id, respond(interaction, handle(interaction)));
      setTimeout(() => answers.delete(interaction.id), 2 * freshMs);
    }
    return answers.get(interaction.id);
  }

  return createServer(async (request, response) => {
    const body = await answer(request).catch(console.error);
    response.writeHead(body ? 200 : 401, { "content-type": "application/json" }).end(JSON.stringify(body ?? {}));
  });
}
