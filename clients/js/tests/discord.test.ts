import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { afterAll, afterEach, beforeAll, expect, inject, test } from "vitest";
import { Action, ChangeKind, connect } from "../src/index.js";
import { newApp, useServer } from "./rig.js";
import { type Answer, type Button, Discord, type Message } from "./standin.js";

const server = useServer();
const discord = new Discord();
const ephemeral = 64;
let env: Record<string, string>;
let bot: ChildProcess;

async function startBot(): Promise<void> {
  const child = spawn(process.execPath, ["dist/bot.js"], {
    cwd: inject("installed"),
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  bot = child;
  const [line] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
  expect(String(line)).toContain("listening on");
  discord.endpoint = `http://${String(line).trim().split(" ").at(-1)}/`;
}

beforeAll(async () => {
  env = { ...(await discord.start()), FELTWIRE_URL: server.url, FELTWIRE_APP_TOKEN: await newApp(server), PORT: "0" };
  await startBot();
});
afterEach(() => expect(discord.offences).toEqual([]));
afterAll(() => {
  bot.kill();
  discord.stop();
});

const user = (id: string, name = id) => ({ id, username: name, global_name: null });
const command = (id: string, name: string, chips?: number) =>
  discord.interaction(2, user(id), { name, options: chips && [{ name: "bet", type: 4, value: chips }] });
const press = (id: string, button?: Button) => discord.interaction(3, user(id), { custom_id: button?.custom_id });
const buttons = (message?: Message): Button[] => message?.components[0]?.components ?? [];
const isOpen = (message: Message): boolean => !buttons(message)[0]?.label.startsWith("Bet");
/** Returns the button that stands or declines insurance. Its id ends with its action. */
const safeMove = (message: Message) =>
  buttons(message).find(({ custom_id }) =>
    [Action.STAND, Action.DECLINE].includes(Number(custom_id.split(":").at(-1))),
  );

async function changesOf(userId: string, wanted: ChangeKind): Promise<bigint[]> {
  const { changes } = await connect({ url: server.url, token: env.FELTWIRE_APP_TOKEN }).listChanges({});
  return changes.filter((c) => c.userId === userId && c.kind === wanted).map(({ amountCents }) => amountCents);
}

/** Deals until a hand needs a decision, which a blackjack does not. */
async function openHand(id: string, chips = 25): Promise<Message> {
  for (;;) {
    const { data } = await discord.send(command(id, "blackjack", chips));
    if (isOpen(data)) return data;
  }
}

async function finishHand(id: string, message: Message): Promise<Message> {
  if (!isOpen(message)) return message;
  const { type, data } = await discord.send(press(id, safeMove(message)));
  expect(type).toBe(7);
  return finishHand(id, data);
}

test("it registers its commands, answers a ping, and refuses what Discord has not just signed", async () => {
  expect(discord.commands).toEqual(["blackjack", "daily", "top"]);
  expect(await discord.send(discord.interaction(1))).toEqual({ type: 1 });
  const body = JSON.stringify(command("stranger", "daily"));
  for (const headers of [
    {},
    discord.sign(`${body} `),
    new Discord().sign(body),
    discord.sign(body, Date.now() - 600_000),
    { ...discord.sign(body), "x-signature-ed25519": "not hex" },
  ]) {
    expect((await discord.post(body, headers)).status).toBe(401);
  }
  expect(await changesOf("stranger", ChangeKind.STARTING_CHIPS)).toEqual([]);
});

test("a hand is played with buttons by its owner alone, and outlasts the bot", async () => {
  const hand = await openHand("ann");
  expect((await discord.send(press("bo", safeMove(hand)))).data).toMatchObject({
    flags: ephemeral,
    content: expect.stringContaining("not your hand"),
  });
  bot.kill("SIGKILL");
  await startBot();
  expect(buttons((await discord.send(command("ann", "blackjack"))).data)).toEqual(buttons(hand));
  const ending = await finishHand("ann", hand);
  expect(buttons(ending).map(({ label }) => label)).toEqual(["Bet 25 chips"]);
  expect(await changesOf("ann", ChangeKind.PAYOUT)).toHaveLength((await changesOf("ann", ChangeKind.STAKE)).length);
});

test("after a hit, the message still shows the whole table", async () => {
  for (;;) {
    const hand = await openHand("hal", 1);
    const hit = buttons(hand).find(({ label }) => label === "Hit");
    const next = hit && (await discord.send(press("hal", hit))).data;
    if (next && isOpen(next)) return expect(next.content).toMatch(/^Dealer shows .*\nYou.*, .*, .*Total/);
    await finishHand("hal", next ?? hand);
  }
});

test("a command that arrives again, or a button that is pressed three times at once, bets once", async () => {
  const deal = command("cy", "blackjack", 7);
  const first = await discord.send(deal);
  const ending = await finishHand("cy", first.data);
  expect(await discord.send(deal)).toEqual(first);
  const answers = await Promise.all([1, 2, 3].map(() => discord.send(press("cy", buttons(ending)[0]))));
  expect(answers.map(({ type }) => type).sort()).toEqual([4, 4, 7]);
  expect(await changesOf("cy", ChangeKind.STAKE)).toEqual([-7_00n, -7_00n]);
});

test("a bet above the limit is explained in private, with a button for the limit", async () => {
  const { data } = await discord.send(command("di", "blackjack", 2 ** 53));
  expect(data.flags).toBe(ephemeral);
  expect(buttons(data).map(({ label }) => label)).toEqual(["Bet 500 chips"]);
  expect(await changesOf("di", ChangeKind.STAKE)).toEqual([]);
});

test("/daily pays once, from a server or a direct message, and /top shows a name as text", async () => {
  const eve = user("eve", "**@everyone** [a](b)");
  const inServer = await discord.send(discord.interaction(2, eve, { name: "daily" }));
  expect(inServer.data.content).toBe("You get 250 chips. You have 1,250 chips.");
  const direct = { ...discord.interaction(2, {}, { name: "daily" }), member: undefined, user: eve };
  expect((await discord.send(direct)).data.content).toMatch(/already yours.* 1,250 chips/);
  const { data } = await discord.send(command("eve", "top"));
  expect(data.content).toContain(String.raw`. \*\*\@everyone\*\* \[a\](b)\: 1,250 chips`);
});

test("while the dealer is down it defers in time, and then answers through a rate limit and a fault", async () => {
  const hand = await openHand("fay");
  await server.kill();
  const sent = [command("fay", "daily"), press("fay", safeMove(hand)), press("gus", safeMove(hand))];
  const answers: Answer[] = await Promise.all(sent.map((interaction) => discord.send(interaction)));
  expect(answers).toEqual([{ type: 5 }, { type: 6 }, { type: 6 }]);
  const late = (method: string, i: number) => discord.late.get(`${method} ${sent[i]?.token}`);
  discord.faults.push(429, 502);
  await server.start();
  await expect.poll(() => late("PATCH", 0)?.content).toContain("You get 250 chips.");
  await expect.poll(() => buttons(late("PATCH", 1))).not.toEqual([]);
  await expect.poll(() => late("POST", 2)?.flags).toBe(ephemeral);
  expect(discord.faults).toEqual([]);
  expect(await changesOf("fay", ChangeKind.GRANT)).toEqual([250_00n]);
});
