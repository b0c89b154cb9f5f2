import { MatchState } from "@gen/dealer/v1/match_pb";
import { expect, test } from "vitest";
import { rematchName } from "@/pages/match/names";
import { phone, rig } from "./rig";
import type { Friend } from "./server";

const { server, stranger, visitor } = rig();

test("a match is made, found in the lobby, played in turn and paid", async () => {
  const ada = await visitor("match");
  await ada.sees(ada.says("matches.none"));
  await ada.button("matches.new").click();
  await ada.page.getByLabel(ada.says("matches.name")).fill("Cup");
  await ada.page.getByLabel(ada.says("match.players")).fill("2");
  await ada.page.getByLabel(ada.says("board.rounds")).fill("2");
  await ada.page.getByLabel(ada.says("play.rules")).selectOption("Vegas");
  await ada.page.getByLabel(ada.says("new.clock")).selectOption("120 seconds");
  await ada.scan("new match");
  await ada.button("matches.create").click();
  await ada.button("matches.enter").click();
  await ada.sees("1 of 2 have entered");
  await ada.sees("Vegas · 2 rounds");
  await ada.scan("open match");

  const bob = await stranger({ ...phone, locale: "ko" });
  await bob.go();
  await bob.giveName("Bob");
  const listed = bob.page.getByRole("link", { name: `${bob.says("key.join")}: cup` });
  await listed.waitFor();
  await bob.scan("lobby with a match");
  await listed.click();
  await bob.button("matches.enter").click();

  await ada.sees("Round 1 of 2");
  await bob.page.locator(".acting").getByText("Ada").waitFor();
  await ada.bet(10);
  await ada.sees("Bob is betting.");
  await ada.scan("match table");
  await bob.button("key.chat").click();
  await bob.button("reaction.hello").click();
  await ada.sees("Bob says: Hello!");
  await bob.answer(() => bob.button("key.sit_out").click());
  await ada.page.locator(".moves").or(ada.page.getByText("Round 2 of 2")).first().waitFor();
  while (await ada.page.locator(".moves").count()) {
    await ada.press("n");
    await ada.page.locator(".moves").or(ada.page.getByText("Round 2 of 2")).first().waitFor();
  }

  // Ada wanders off, and the lobby calls her back. Bob now bets first.
  await ada.go();
  await ada.page.getByRole("link", { name: ada.says("matches.yours") }).click();
  await ada.sees("Stack 999");
  await ada.button("match.standings").click();
  await ada.page.getByRole("row", { name: /Bob 999/ }).waitFor();
  await ada.scan("standings at the table");
  await ada.page.keyboard.press("Escape");
  await bob.answer(() => bob.button("key.sit_out").click());
  await ada.answer(() => ada.button("key.sit_out").click());

  await ada.sees("You won!"); // Bob never bet.
  await ada.sees("Your prize is 100 chips.");
  await ada.scan("finished match");
  const { match } = await server.as(await ada.token()).dealer.getMatch({ name: "cup" });
  const prize = match?.standings.find(({ name }) => name === "Ada")?.prizeCents;
  await expect.poll(() => ada.balance()).toBe((950 + Number(prize) / 100).toLocaleString("en"));

  // Both ask for a rematch and meet in the same one, which takes no buy-in until they agree to it.
  for (const player of [ada, bob]) {
    await player.button("rated.rematch").click();
    await player.button("matches.enter").waitFor();
    expect(player.page.url()).toContain("name=cup-2");
  }
  await ada.go("match");
  await ada.page.getByRole("link", { name: /cup.*over/ }).waitFor();
  await ada.scan("matches");
});

async function sitOutMatch({ dealer }: Friend, name: string): Promise<void> {
  const join = { match: name };
  await dealer.enterMatch({ name });
  const sitOutUntilDone = async (): Promise<MatchState | undefined> => {
    const { prompt } = await dealer.act({ join, wait: { seconds: 1n } });
    if (prompt)
      await dealer.act({
        join,
        command: { turnId: prompt.turnId, kind: { case: "sitOut", value: {} } },
        wait: { nanos: 1 },
      });
    return (await dealer.getMatch({ name })).match?.state;
  };
  await expect.poll(sitOutUntilDone, { timeout: 200_000 }).toBe(MatchState.DONE);
}

test("a player goes from a heat to the final with no tap between", async () => {
  const others = await Promise.all([..."BCDEFGH"].map((name) => server.friend(name)));
  await others[0]?.dealer.createMatch({ name: "open", terms: { players: 8, rounds: 1, clock: { seconds: 600n } } });
  const ada = await visitor("match?name=open");
  await ada.button("matches.enter").click();
  await ada.sees("1 of 8 have entered");
  const played = Promise.all(others.map((other) => sitOutMatch(other, "open")));
  // Everybody ties, so the first to enter goes through.
  for (const stage of ["Heat 1", "Final"]) {
    await ada.sees(`${stage} · Round 1 of 1`);
    await ada.answer(() => ada.button("key.sit_out").click());
  }
  await ada.page.locator(".finish").waitFor();
  await ada.scan("match with heats");
  await played;
});

test.each(["play?practice", "history"])("a player at %s is told that their match has started", async (page) => {
  const name = page.slice(0, 4);
  const bob = await server.friend("Bob");
  await bob.dealer.createMatch({ name, terms: { players: 2, rounds: 1, clock: { seconds: 600n } } });
  const atTable = name === "play";
  const ada = await visitor(atTable ? page : `match?name=${name}`);
  if (atTable) {
    // She enters on another device, and a hidden tab asks nothing, so only the table's stream can tell her.
    await ada.page.locator("[data-turn]").waitFor();
    await ada.page.evaluate(() => void Object.defineProperty(document, "hidden", { value: true }));
    await server.as(await ada.token()).dealer.enterMatch({ name });
  } else {
    await ada.button("matches.enter").click();
    await ada.sees("1 of 2 have entered");
    await ada.go(page);
    await ada.sees(ada.says("history.none"));
  }
  await bob.dealer.enterMatch({ name });
  const summons = ada.page.locator(".summons a");
  await summons.waitFor();
  await expect.poll(() => ada.page.title()).toContain(ada.says("matches.yours"));
  await ada.scan(`summons at ${name}`);
  await summons.click();
  await ada.sees("Round 1 of 1");
  await ada.go();
  await ada.page.locator(".resume").getByText(ada.says("matches.yours")).waitFor();
  expect(await summons.count()).toBe(0);
});

test("a rematch's name counts on, and stays within the limit", () => {
  expect(["cup", "cup-2", "cup-99", "-7", "x".repeat(40)].map(rematchName)).toEqual([
    "cup-2",
    "cup-3",
    "cup-100",
    "-7-2",
    `${"x".repeat(38)}-2`,
  ]);
});

test("every stack of a full table can be read, by a player and by a spectator", async () => {
  const others = await Promise.all(
    ["Mina", "Kenji", "Rosa", "Theo", "하늘", "Maximiliana"].map((name) => server.friend(name)),
  );
  const name = "full";
  await others[0]?.dealer.createMatch({ name, terms: { players: 7, rounds: 2, clock: { seconds: 600n } } });
  const ada = await visitor(`match?name=${name}`);
  await ada.button("matches.enter").click();
  await ada.sees("1 of 7 have entered");
  for (const { dealer } of others) await dealer.enterMatch({ name });
  await ada.button("key.deal").waitFor();
  await ada.bet(10);
  const join = { match: name };
  for (const { dealer } of others) {
    const { prompt } = await dealer.act({ join });
    const command = { turnId: prompt?.turnId, kind: { case: "bet", value: { amountCents: 25_000n } } } as const;
    await dealer.act({ join, command, wait: { nanos: 1 } });
  }
  await ada.page.locator(".mine .card").first().waitFor();
  await ada.fits("full match");

  const eve = await visitor(`match?name=${name}`);
  await eve.page.getByRole("link", { name: eve.says("key.watch") }).click();
  await expect.poll(() => eve.page.locator(".rival").count()).toBe(7);
  await eve.fits("full match watched");
});
