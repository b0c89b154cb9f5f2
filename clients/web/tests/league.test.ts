import { MatchState } from "@gen/dealer/v1/match_pb";
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { desktop, phone, rig, type Visitor } from "./rig";
import type { Friend } from "./server";

const { server, stranger, visitor } = rig();

/** Bets what the box offers and stands, until something is shown. */
async function playUntil(player: Visitor, end: Locator): Promise<void> {
  for (;;) {
    await player.page.locator("[data-turn]").or(end).first().waitFor();
    if (await end.count()) return;
    await player.press((await player.page.locator(".moves").count()) ? "n" : "Enter");
  }
}

/** Queues a bot for one match, and sits out each round of it, which ranks last. */
async function loseOne({ dealer }: Friend, league: string, rematch = false): Promise<void> {
  const join = { match: league, bot: true };
  await dealer.enterMatch({ name: league, rematch });
  while ((await dealer.getMatch({ name: league })).match?.state !== MatchState.DONE) {
    const { prompt } = await dealer.act({ join, wait: { seconds: 1n } });
    if (!prompt) continue;
    const command = { turnId: prompt.turnId, kind: { case: "sitOut", value: {} } } as const;
    await dealer.act({ join, command, wait: { nanos: 1 } });
  }
}

async function openDuel(name: string): Promise<Friend> {
  const bob = await server.friend("Bob");
  await bob.dealer.createLeague({ name, terms: { players: 2, rounds: 2, clock: { seconds: 600n } } });
  return bob;
}

test("a win shows the new rating, and leads to a rematch, the league's plot and a replay", async () => {
  const bob = await openDuel("duel");
  const ada = await visitor("league?name=duel");
  const result = ada.page.locator(".finish");
  await ada.sees(ada.says("rated.no_standings"));
  await ada.scan("empty league");
  await ada.page.getByRole("link", { name: ada.says("rated.play") }).click();
  await ada.sees(ada.says("rated.finding"));
  await ada.scan("queue");
  await ada.fits("queue");
  await Promise.all([loseOne(bob, "duel"), playUntil(ada, result)]);

  const { dealer } = server.as(await ada.token());
  const rating = async (): Promise<number> =>
    Math.round((await dealer.getLeagueMember({ league: "duel" })).standing?.rating?.value ?? 0);
  const first = await rating();
  expect(first).toBeGreaterThan(1000);
  await ada.sees(ada.says("rated.won"));
  await ada.sees("#1 in the league");
  expect(await ada.page.locator(".new-rating").innerText()).toMatch(new RegExp(`${first}\\s+\\+${first - 1000}\\s`));
  await ada.scan("rated win");
  await ada.fits("rated win");

  await ada.button("rated.rematch").click();
  await ada.sees(ada.says("rated.finding"));
  await Promise.all([loseOne(bob, "duel", true), playUntil(ada, result)]);
  await ada.sees(ada.says("rated.capped"));
  await ada.page.locator(".new-rating").click();
  await ada.page.getByRole("img", { name: `from 1000 to ${await rating()}` }).waitFor();
  expect(await ada.page.locator(".rating-plot circle").count()).toBe(3);
  await ada.page.getByRole("row", { name: `1 Ada 2 ${await rating()}` }).waitFor();
  await ada.scan("league");
  await ada.fits("league");

  await ada.button("rated.your_matches").click();
  const replay = ada.page.getByRole("link", { name: "Replay: duel:1" });
  await replay.waitFor();
  await ada.scan("own matches");
  await ada.fits("own matches");
  await replay.click();
  await ada.sees("Round 1 of 2");
  await ada.button("rated.next_round").click();
  await ada.sees("Round 2 of 2");
  await ada.page.getByRole("slider").press("End");
  await ada.page.locator(".mine .outcome").first().waitFor();
  await ada.scan("match replay");

  await ada.go("league?name=duel");
  await ada.page.getByRole("link", { name: /Bob\s*BOT/ }).click();
  await ada.sees(/Average response .* Timeouts: 0\./);
  await ada.page
    .getByRole("link", { name: /vs Ada.*#2/ })
    .first()
    .waitFor();
  await ada.scan("bot in a league");
});

test("anybody can watch a match to its end, and one who resigns loses it", async () => {
  await openDuel("watched");
  const ada = await visitor("queue?league=watched");
  await ada.sees(ada.says("rated.finding"));
  await server.kill(); // She keeps her place in the queue.
  await server.start();
  const ken = await stranger({ ...phone, locale: "ja" });
  await ken.go("queue?league=watched");
  await ken.giveName("Ken");
  await ada.sees("Round 1 of 2");

  const eve = await stranger(desktop);
  await eve.go("league?name=watched");
  await eve.giveName("Eve");
  await eve.button("key.watch").click();
  const live = eve.page.getByRole("link", { name: /Round 1 of 2.*Live/ });
  await live.waitFor();
  await eve.scan("live matches");
  await live.click();
  await eve.page.locator(".felt").getByText("Ken").waitFor();
  await eve.sees(/Round 1 of 2/);
  expect(await eve.page.getByRole("link", { name: eve.says("play.take_seat") }).count()).toBe(0);
  await eve.scan("watching a match");

  await ken.page.getByRole("link", { name: ken.says("key.leave") }).click();
  await ken.button("rated.resign").waitFor();
  await ken.scan("running match");
  await ken.fits("running match");
  ken.page.once("dialog", (question) => question.accept());
  await ken.button("rated.resign").click();
  await ada.sees(ada.says("rated.by_forfeit"));
  await ken.page.locator(".finish").getByText(ken.says("rated.you_resigned")).waitFor();
  await ken.scan("rated loss");
  await ken.fits("rated loss");
  await eve.sees("Ada won.");
  await eve.scan("watched result");
});

test("a player reaches her match although its scripts failed to arrive while she waited", async () => {
  const bob = await openDuel("patchy");
  const ada = await visitor();
  await ada.page.route("**/assets/blackjack.game-*.js", (route) => route.abort());
  const failed = ada.page.waitForEvent("requestfailed", (request) => request.url().includes("blackjack.game"));
  await ada.go("queue?league=patchy");
  await failed;
  await ada.sees(ada.says("rated.finding"));
  await ada.page.unrouteAll();
  const result = ada.page.locator(".finish");
  await Promise.all([loseOne(bob, "patchy"), playUntil(ada, result)]);
  expect(await result.innerText()).toContain("#1 in the league");
});

test("Quick match seats a lone newcomer with the house's bots, and the hint gives a bet", async () => {
  const ada = await visitor();
  const quick = ada.page.getByRole("link", { name: ada.says("matches.quick") });
  await quick.waitFor();
  await ada.scan("lobby with quick match");
  await ada.fits("lobby with quick match");
  const asked = Date.now();
  await quick.click();
  await ada.sees(ada.says("rated.found"));
  await ada.button("key.deal").waitFor();
  console.log(`asked to bet after ${Date.now() - asked} ms`);

  await ada.hint();
  const bet = await ada.page.getByLabel(ada.says("screen.bet")).elementHandle();
  await ada.sees(/For these stacks/);
  await ada.sees(`bet ${await bet?.inputValue()}.`);
  await ada.fits("quick match");
  await playUntil(ada, ada.page.getByText("Round 3 of 10"));

  await ada.go("replay?match=quick:1");
  await ada.page.locator(".replay .felt").getByText("Shark").waitFor();
  await ada.page.getByRole("slider").press("End");
  await ada.fits("quick replay");
  await ada.go();
  await ada.page.getByRole("link", { name: ada.says("matches.back") }).click();
  await ada.sees(/Round \d+ of 10/);
});
