import { expect, test } from "vitest";
import { rig, type Visitor } from "./rig";
import { answer, blackjack, playMatch, standRounds } from "./rounds";
import type { Friend } from "./server";

const { server, visitor } = rig(["--house-edge-only"]);

const vegas = blackjack({ preset: "vegas" });
const terms = { players: 2, rounds: 1, buyInCents: 5000n, clock: { seconds: 600n } };

const chipsIn = (text: string): number => Number(text.replace("−", "-").replace(/[^\d.-]/g, ""));

async function arrive(): Promise<{ ada: Visitor; me: Friend; id: string }> {
  const ada = await visitor();
  const me = server.as(await ada.token());
  return { ada, me, id: (await me.dealer.getPlayer({})).player?.id ?? "" };
}

test("the lines of history add up to the balance, and a replay plays from the start", async () => {
  const { ada, me, id } = await arrive();
  const rival = await server.friend("Rival");
  await server.admin("take-back", id, "1000");
  await answer(me, vegas, { case: "refill", value: {} });
  await standRounds(me, vegas, 24, 10);
  await standRounds(me, blackjack({ preset: "low-ace" }), 1, 10);
  await standRounds(me, blackjack({ preset: "high-roller" }), 1, 100);
  await me.dealer.createMatch({ name: "cup", terms });
  await Promise.all([playMatch(me, "cup"), playMatch(rival, "cup")]);
  await me.dealer.createMatch({ name: "off", terms });
  await me.dealer.enterMatch({ name: "off" });
  await me.dealer.cancelMatch({ name: "off" });
  await server.admin("grant", id, "77");
  // A round is left open. A blackjack would end it at once.
  const classic = blackjack({});
  while ((await me.dealer.act({ join: classic })).prompt?.question.case === "bet")
    await answer(me, classic, { case: "bet", value: { amountCents: 3000n } });
  await standRounds(me, vegas, 1, 20);

  await ada.go("history");
  await ada.page.locator(".recap .card").first().waitFor();
  await ada.fits("history");
  await ada.button("app.more").click();
  await ada.sees("Starting chips");
  const lines = await ada.page.locator(".history-line").evaluateAll((all) =>
    all.map((line) => ({
      title: line.querySelector(".about b")?.textContent,
      amount: line.querySelector(".gained b")?.textContent ?? "",
      note: line.querySelector(".gained small")?.textContent ?? "",
    })),
  );
  const own = lines.filter(({ note }) => note.startsWith("Balance"));
  let sum = 0;
  for (const { amount, note } of own.toReversed()) {
    sum += chipsIn(amount);
    expect(chipsIn(note)).toBe(sum);
  }
  expect(100 * sum).toBe(Number((await me.dealer.getPlayer({})).balanceCents));
  expect(chipsIn(await ada.balance())).toBe(sum);
  const { match } = await me.dealer.getMatch({ name: "cup" });
  const prize = match?.standings.find(({ name }) => name === "Ada")?.prizeCents ? ["Match prize"] : [];
  expect(own.map(({ title }) => title).filter((title) => title !== "Vegas" && title !== "Classic")).toEqual([
    ...["Round in play", "Chips granted", "Buy-in returned", "Match buy-in"],
    ...prize,
    ...["Match buy-in", "Refill", "Chips deducted", "Starting chips"],
  ]);
  const others = lines.filter((line) => !own.includes(line));
  expect(others.map(({ note }) => note)).toEqual(["match chips", "challenge chips", "table chips"]);

  const latest = ada.page.locator(".past").first();
  expect(await latest.innerText()).toContain("Stake 20");
  expect(await latest.locator(".recap-hand").count()).toBe(2);
  const dealt = await ada.cards(".past:first-child");
  await latest.click();
  await ada.button("history.pause").waitFor();
  expect((await ada.cards()).length).toBeLessThan(dealt.length);
  await ada.button("history.from_start").waitFor();
  expect((await ada.cards()).toSorted()).toEqual(dealt.toSorted());
  await ada.fits("replay");
});

test("Boards opens at the player's own rules, and Stats fits", async () => {
  const { ada, me } = await arrive();
  await standRounds(me, vegas, 1);
  const own = blackjack({ decks: 2, dealerHitsSoft17: true });
  await Promise.all([
    standRounds(me, own, 50),
    standRounds(await server.friend("Maximiliana Featherstonehaugh"), own, 50),
  ]);
  await ada.go("boards");
  await ada.page.locator("tr[aria-current]").waitFor();
  await ada.sees("Lower is better.");
  expect(await ada.page.locator("optgroup").first().locator("option").allTextContents()).toEqual([
    "House rules: Dealer hits soft 17, 2 decks",
    "Vegas",
  ]);
  await ada.fits("boards");
  await ada.page.getByLabel(ada.says("play.rules")).selectOption("Ladder");
  await ada.sees("Higher is better.");
  await ada.go("stats");
  await ada.page.locator(".costly").waitFor();
  await ada.fits("stats");
});

test("Your account follows the balance, and the lobby lists every open match", async () => {
  const { ada, id } = await arrive();
  await expect.poll(() => ada.balance()).toBe("1,000");
  await server.admin("grant", id, "5");
  await ada.go("account");
  await ada.button("players.export").waitFor();
  expect(await ada.balance()).toBe("1,005");
  await server.admin("grant", id, "5");
  await ada.page.getByText("1,010").waitFor();
  await ada.fits("account");

  const open = async (count: number, prefix: string): Promise<void> => {
    for (let i = 0; i < count; i++) await (await server.friend("Host")).dealer.createMatch({ name: prefix + i, terms });
  };
  const listed = (): Promise<number> => ada.page.getByRole("link", { name: /^Join: (few|many)/ }).count();
  await open(5, "few");
  await (await server.friend("Host")).open("friday");
  await ada.go();
  await ada.sees("few0");
  expect(await listed()).toBe(5);
  await ada.fits("lobby");
  await open(17, "many");
  await ada.sees("many16");
  await ada.button("app.more").click();
  await expect.poll(listed).toBe(22);
});
