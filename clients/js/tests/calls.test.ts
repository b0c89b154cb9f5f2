import { expect, test, vi } from "vitest";
import { bet, ChangeKind, Code, connect, FeltwireError, followChanges, Reason, refusalOf } from "../src/index.js";
import { lossyNetwork, newApp, useServer } from "./rig.js";

const server = useServer();

async function appWithUser(url = server.url) {
  const dealer = connect({ url, token: await newApp(server) });
  const playerId = (await dealer.ensurePlayer({ userId: "1", name: "Ann" })).player?.id;
  return { dealer, playerId };
}

test("a failure is a FeltwireError with its reason and its field, and moves no chips", async () => {
  const { dealer, playerId } = await appWithUser();
  const grant = (amount: unknown, key = "key") => dealer.grant({ playerId, amountCents: amount as bigint, key });
  for (const amount of [0n, -1n, 10.5, 2n ** 64n + 5n, "many"]) {
    const error = await grant(amount).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(FeltwireError);
    expect(error).toMatchObject({ code: Code.InvalidArgument, reason: Reason.BAD_REQUEST, field: "amount_cents" });
  }
  await expect(grant(1n, "")).rejects.toMatchObject({ field: "key" });
  await expect(dealer.charge({ playerId, amountCents: 1001_00n, key: "hat" })).rejects.toMatchObject({
    reason: Reason.INSUFFICIENT_CHIPS,
    offline: false,
  });
  expect((await dealer.getPlayer({ playerId })).balanceCents).toBe(1000_00n);
});

test("a wrong token or address is named", async () => {
  const tokenRefused = vi.fn();
  const token = "x".repeat(32);
  await expect(connect({ url: server.url, token, tokenRefused }).listPlayers({})).rejects.toMatchObject({
    reason: Reason.BAD_TOKEN,
  });
  expect(tokenRefused).toHaveBeenCalledExactlyOnceWith(token);
  expect(() => connect({ url: server.address })).toThrow("must start with http://");
});

test("a call whose answer is lost is repeated if that is safe, and moves chips once", async () => {
  const network = await lossyNetwork(server);
  const { dealer, playerId } = await appWithUser(network.url);
  network.losses = 1;
  expect(await dealer.grant({ playerId, amountCents: 5_00n, key: "gift" })).toMatchObject({
    repeated: true,
    balanceCents: 1005_00n,
  });

  const join = { playerId };
  const { prompt } = await dealer.act({ join });
  network.losses = 1;
  const turn = await dealer.act({ join, command: bet(prompt?.turnId ?? 0n, 10_00n) });
  expect(refusalOf(turn)?.reason).toBe(Reason.STALE_TURN);
  const { changes } = await dealer.listChanges({});
  expect(changes.filter(({ kind }) => kind === ChangeKind.STAKE)).toHaveLength(1);

  network.losses = 1;
  await expect(dealer.register({ name: "Bo" })).rejects.toMatchObject({ offline: true });
});

test("following changes outlasts a crash, gives each once, and ends with its signal", async () => {
  const token = await newApp(server);
  const dealer = connect({ url: server.url, token });
  const playerId = (await dealer.ensurePlayer({ userId: "1" })).player?.id;
  const { cursor } = await dealer.listChanges({});
  const stop = new AbortController();
  const keys: string[] = [];
  const following = (async () => {
    const impatient = connect({ url: server.url, token, retryMs: 0 });
    for await (const { changes } of followChanges(impatient, cursor, stop.signal))
      keys.push(...changes.map(({ key }) => key));
  })();
  await dealer.grant({ playerId, amountCents: 1n, key: "before" });
  await server.kill();
  await Promise.all([dealer.grant({ playerId, amountCents: 1n, key: "during" }), server.start()]);
  await expect.poll(() => keys).toEqual(["before", "during"]);
  stop.abort();
  await following;
});
