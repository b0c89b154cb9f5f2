import { expect, test } from "vitest";
import { rig } from "./rig";

const { server, visitor } = rig(["--house-edge-only"]);

test("rules that are not staked make a lasting table for table chips, and the page says so", async () => {
  const ada = await visitor("new");
  await ada.button("app.more").click();
  await ada.page.getByRole("radio", { name: /^Friendly/ }).check();
  await ada.sees(ada.says("table.table_chips"));
  await ada.scan("new table for table chips");
  await ada.button("new.open").click();
  await ada.sees("Friendly · table chips");
  await ada.scan("table chips");
  const { tables } = await server.as(await ada.token()).dealer.listTables({});
  expect([tables[0]?.tableChips, tables[0]?.settings?.practice]).toEqual([true, undefined]);
});

test("an entrant sees a match's clock, and leaves it once it is stalled", async () => {
  const bob = await server.friend("Bob");
  const terms = { players: 2, rounds: 5, buyInCents: 5000n, clock: { seconds: 7n * 86_400n } };
  await bob.dealer.createMatch({ name: "slow", terms });
  const ada = await visitor("match?name=slow");
  await ada.sees("You have 7 days for each bet and each move.");
  await server.as(await ada.token()).dealer.enterMatch({ name: "slow" });
  await bob.dealer.enterMatch({ name: "slow" });
  await ada.sees("Round 1 of 5");
  await ada.page.getByRole("link", { name: ada.says("key.leave") }).click();
  await ada.sees(ada.says("match.stalled"));
  await ada.scan("stalled match");
  ada.page.once("dialog", (dialog) => dialog.accept());
  await ada.button("matches.leave").click();
  await ada.sees("You left match slow, and took back 50 chips.");
});
