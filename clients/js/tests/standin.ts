// A stand-in for Discord, after its documentation (discord/discord-api-docs: interactions/overview,
// interactions/receiving-and-responding, interactions/message-components and topics/rate-limits).
import { generateKeyPairSync, sign } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { expect } from "vitest";

export type Button = { type: number; label: string; custom_id: string };
export type Message = {
  content: string;
  flags?: number;
  components: { components: Button[] }[];
  allowed_mentions: object;
};
export type Answer = { type: number; data: Message };
type Interaction = { id: string; token: string; type: number };

const deadlineMs = 3000;

/** Fails on a message that Discord would refuse, or that could ping somebody. */
function checkMessage({ content, components, allowed_mentions }: Message): void {
  expect(content).toMatch(/^.{1,2000}$/s);
  expect(allowed_mentions).toEqual({ parse: [] });
  for (const { components: buttons } of components) {
    expect([1, 2, 3, 4, 5]).toContain(buttons.length);
    expect(new Set(buttons.map((button) => button.custom_id)).size).toBe(buttons.length);
    for (const button of buttons) {
      expect(button).toMatchObject({
        type: 2,
        label: expect.stringMatching(/^.{1,80}$/),
        custom_id: expect.stringMatching(/^.{1,100}$/),
      });
    }
  }
}

export class Discord {
  /** The bot's Interactions Endpoint URL. */
  endpoint = "";
  /** The names of the commands that the bot has registered. */
  commands: string[] = [];
  /** The messages that came after a deferral, by "METHOD TOKEN". */
  readonly late = new Map<string, Message>();
  /** The statuses with which to fail the next calls. */
  readonly faults: number[] = [];
  /** What the bot did that Discord forbids. */
  readonly offences: string[] = [];

  private readonly keys = generateKeyPairSync("ed25519");
  private readonly answered = new Set<string>();
  /** Rate limits are for each route and token. */
  private readonly limitedUntil = new Map<string | undefined, number>();
  private ids = 0;
  private readonly api = createServer(async (request, response) => {
    const status = await this.receive(request).catch((error) => {
      this.offences.push(String(error));
      return 400;
    });
    response.writeHead(status, status === 429 ? { "retry-after": "2" } : {});
    response.end(JSON.stringify(status === 429 ? { message: "You are being rate limited.", retry_after: 2 } : {}));
  });

  /** Starts the API, and returns the settings for a bot. */
  async start(): Promise<Record<string, string>> {
    await once(this.api.listen(0, "127.0.0.1"), "listening");
    return {
      DISCORD_API: `http://127.0.0.1:${(this.api.address() as AddressInfo).port}/api/v10`,
      DISCORD_APPLICATION_ID: "77",
      DISCORD_TOKEN: "bot-secret",
      DISCORD_PUBLIC_KEY: this.keys.publicKey.export({ format: "der", type: "spki" }).subarray(-32).toString("hex"),
    };
  }

  stop(): void {
    this.api.close();
  }

  /** Returns an interaction of a server's member: 1 is a ping, 2 a command and 3 a button. */
  interaction(type: number, user: object = {}, data: object = {}): Interaction & Record<string, unknown> {
    const id = String(++this.ids);
    return { id, application_id: "77", token: `token-${id}`, type, version: 1, member: { user }, data };
  }

  /** Returns the headers that sign a body. */
  sign(body: string, at = Date.now()): Record<string, string> {
    const time = String(Math.floor(at / 1000));
    const signature = sign(null, Buffer.from(time + body), this.keys.privateKey).toString("hex");
    return { "x-signature-timestamp": time, "x-signature-ed25519": signature };
  }

  post(body: string, headers: Record<string, string>): Promise<Response> {
    return fetch(this.endpoint, { method: "POST", body, headers, signal: AbortSignal.timeout(deadlineMs) });
  }

  /** Sends an interaction, and fails unless a valid answer comes within the deadline. */
  async send(interaction: Interaction): Promise<Answer> {
    const body = JSON.stringify(interaction);
    const response = await this.post(body, this.sign(body));
    expect([response.status, response.headers.get("content-type")]).toEqual([200, "application/json"]);
    const answer = (await response.json()) as Answer;
    expect([[], [1], [4, 5], [4, 5, 6, 7]][interaction.type]).toContain(answer.type);
    if (answer.type === 4 || answer.type === 7) checkMessage(answer.data);
    this.answered.add(interaction.token);
    return answer;
  }

  private async receive(request: IncomingMessage): Promise<number> {
    const { method, url, headers } = request;
    expect(headers["user-agent"]).toMatch(/^DiscordBot \(\S+, \S+\)/);
    expect(headers["content-type"]).toBe("application/json");
    expect(Date.now(), "a call before Retry-After had passed").toBeGreaterThan(this.limitedUntil.get(url) ?? 0);
    const body = await json(request);
    const fault = this.faults.shift();
    if (fault === 429) this.limitedUntil.set(url, Date.now() + 1900);
    if (fault) return fault;
    if (`${method} ${url}` === "PUT /api/v10/applications/77/commands") {
      if (headers.authorization !== "Bot bot-secret") return 401;
      this.commands = (body as { name: string }[]).map(({ name }) => name);
      return 200;
    }
    const [, edited, followed] =
      /^(?:PATCH \/api\/v10\/webhooks\/77\/(\S+)\/messages\/@original|POST \/api\/v10\/webhooks\/77\/([^/]+))$/.exec(
        `${method} ${url}`,
      ) ?? [];
    expect(this.answered, "a token that has had no answer in time").toContain(edited ?? followed);
    checkMessage(body as Message);
    this.late.set(`${method} ${edited ?? followed}`, body as Message);
    return 200;
  }
}
