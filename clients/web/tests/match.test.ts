import { expect, test } from "vitest";
import { rig } from "./rig";

const { server, visitor } = rig();

test("a match is made, entered, played and paid", async () => {
  const ada = await visitor("match");
  await ada.sees(ada.says("matches.none"));
  await ada.button("matches.new").click();
  await ada.page.getByLabel(ada.says("matches.name")).fill("Cup");
  await ada.page.getByLabel(ada.says("match.players")).fill("2");
  await ada.page.getByLabel(ada.says("board.rounds")).fill("2");
  await ada.scan("new match");
  await ada.button("matches.create").click();
  await ada.button("matches.enter").click();
  await ada.sees("1 of 2 have entered");

  // Bob enters, and walks away: each round costs him a chip.
  const bob = await server.friend("Bob");
  await bob.dealer.enterMatch({ name: "cup" });
  await bob.dealer.act({ join: { match: "cup" }, command: { kind: { case: "leave", value: {} } } });

  await ada.sees("Round 1 of 2");
  await ada.bet(10);
  await ada.standPat();
  await ada.sees("Round 2 of 2");
  await ada.button("match.standings").click();
  await ada.page.getByRole("row", { name: /Bob 999/ }).waitFor();
  await ada.scan("standings at the table");
  await ada.page.keyboard.press("Escape");
  await ada.answer(() => ada.button("key.sit_out").click());

  await ada.sees("Match cup is over");
  await ada.scan("a finished match");
  const { match } = await bob.dealer.getMatch({ name: "cup" });
  const won = match?.standings.find(({ name }) => name === "Ada")?.prizeCents;
  await expect.poll(() => ada.balance(), { timeout: 60_000 }).toBe(won ? "1,050" : "950");
  await ada.go("match");
  await ada.page.getByRole("link", { name: /cup.*over/ }).waitFor();
});
