import { expect, onTestFinished, test } from "vitest";
import { cards } from "../../web/tests/server.js";
import { connect, type Event, type FeltwireError, type Place, type Prompt, Reason, TableStream } from "../src/index.js";
import { useServer } from "./rig.js";

const server = useServer();
const newPlayer = async (): Promise<string> => (await connect({ url: server.url }).register({ name: "Ann" })).token;

/** Opens a stream, and keeps all that it says. */
function open(token: string, place: Place) {
  const heard = {
    events: [] as Event[],
    losses: 0,
    prompt: undefined as Prompt | undefined,
    end: undefined as FeltwireError | undefined,
  };
  const stream = new TableStream({ url: server.url, token }, place, {
    events(events) {
      heard.events.push(...events);
      for (const { kind } of events) {
        if (kind.case === "snapshot") heard.prompt = kind.value.prompt;
        if (kind.case === "prompt") heard.prompt = kind.value;
      }
    },
    lost() {
      heard.losses++;
      heard.prompt = undefined;
    },
    ended: (why) => (heard.end = why),
  });
  onTestFinished(() => stream.close());
  return { stream, heard };
}

test("a seat comes back to its prompt after a crash, however many tries that takes", async () => {
  const { stream, heard } = open(await newPlayer(), {});
  await expect.poll(() => heard.prompt?.round).toBe(1n);
  stream.send({ case: "bet", value: { amountCents: 10_00n } }, heard.prompt?.turnId);
  await expect.poll(() => heard.prompt?.turnId).toBe(2n);
  const before = heard.prompt;
  await server.kill();
  await expect.poll(() => heard.losses).toBeGreaterThan(1);
  expect(stream.send({ case: "sitOut", value: {} })).toBe(false);
  await server.start();
  await expect.poll(() => heard.prompt).toEqual(before);
  expect(heard.end).toBeUndefined();
});

test("a spectator sees a bet, and a seat that leaves ends with LEFT", async () => {
  const token = await newPlayer();
  const seat = open(token, { table: "ours", settings: { practice: { cards: cards("Ts 9h Kc 8c") } } });
  await expect.poll(() => seat.heard.prompt).toBeDefined();
  const { heard } = open(token, "ours");
  await expect.poll(() => heard.events.length).toBeGreaterThan(0);
  seat.stream.send({ case: "bet", value: { amountCents: 10_00n } }, seat.heard.prompt?.turnId);
  await expect.poll(() => heard.events.map(({ kind }) => kind.case)).toContain("roundStarted");
  seat.stream.leave();
  await expect.poll(() => seat.heard.end?.reason).toBe(Reason.LEFT);
});

test("a stream that cannot come back ends with its reason", async () => {
  const token = await newPlayer();
  const first = open(token, {});
  await expect.poll(() => first.heard.prompt).toBeDefined();
  open(token, {});
  for (const [{ heard }, reason] of [
    [first, Reason.TAKEN_OVER],
    [open("x".repeat(32), {}), Reason.BAD_TOKEN],
    [open(token, { table: "nowhere" }), Reason.TABLE_NOT_FOUND],
    [open(token, "nowhere"), Reason.TABLE_NOT_FOUND],
  ] as const) {
    await expect.poll(() => heard.end?.reason).toBe(reason);
    expect(heard.losses).toBe(0);
  }
});
