import { expect, test } from "vitest";
import { rig } from "./rig";

const { server, visitor } = rig();

test("side bets show their edges, and are paid with the round", async () => {
  const ada = await visitor("play?preset=side-bets&cards=9h+7d+9h+Tc");
  const spot = (name: string) => ada.page.getByRole("button", { name: new RegExp(`^${name}`) });
  await ada.sees("House edge 0.40%");
  await ada.button("felt.pays").click();
  await ada.sees("House edge 24.71%");
  expect(await ada.page.locator("dialog .pays").first().innerText()).toMatch(
    /^Pairs.*6\.11%\s+suited pair\s+25 to 1/is,
  );
  await ada.scan("pay tables");
  await ada.button("app.close").click();
  for (const name of ["Pairs", "Pairs", "Poker", "Royal"]) await ada.tap(spot(name));
  await ada.scan("side bets");
  await ada.bet(10);
  await ada.sees("You: Pairs, suited pair, won 50.");
  await ada.sees("You: Poker, no prize, lost 1.");
  expect(await ada.balance()).toBe("986");
  await ada.scan("side bets in play");
  await ada.press("s");
  await expect.poll(() => ada.balance()).toBe("1,061.50");
  expect(await spot("Pairs").innerText()).toContain("+50");
  expect(await ada.button("key.deal").innerText()).toContain("14 in all");
  await ada.tap(ada.button("coach.label"));
  await ada.sees("side bets −0.24");
});

test("a Charlie wins, and the chart follows the number of cards", async () => {
  const ada = await visitor("play?charlie=5&cards=As+7d+2h+Tc+2c+4d+9s");
  await ada.bet(10);
  await ada.press("h");
  await ada.press("h");
  await ada.page.keyboard.press("t");
  await ada.sees("Soft 19 against 7, with 4 cards");
  expect(await ada.page.locator(".chart [aria-current]").innerText()).toBe("H");
  await ada.page.keyboard.press("Escape");
  await ada.press("h");
  await ada.sees("You: Charlie wins, won 10.");
});

test("a later preset is dealt by its own rules", async () => {
  const ada = await visitor("new?solo=1");
  await ada.page.getByRole("radio", { name: /^Macau/ }).check();
  await ada.sees("0.16");
  await ada.button("new.sit").click();
  await ada.button("play.rules").click();
  await ada.sees("Early surrender against a ten");
  expect(await ada.page.locator(".rules").innerText()).not.toContain("22");
  expect(await ada.page.locator(".bar h1").innerText()).toContain("Macau");
});

test("early surrender against a ten is asked first", async () => {
  const ada = await visitor("play?preset=macau&cards=Ts+Kd+6h+9c");
  await ada.bet(10);
  await ada.button("action.surrender").waitFor();
  expect(await ada.button("action.hit").count()).toBe(0);
  await ada.standPat();
  await ada.sees("You lose 10.");
});

test("a new table takes the later rules and side bets, each with its edge", async () => {
  const ada = await visitor("new");
  await ada.button("app.more").click();
  await ada.page.getByRole("radio", { name: /^Side bets/ }).check();
  await ada.page.locator("summary").getByText("Side bets").click();
  await ada.sees("House edge 6.109%");
  await ada.page.getByRole("checkbox", { name: /^Royal/ }).uncheck();
  await ada.page.getByText("Change the rules").click();
  await ada.page.getByRole("combobox", { name: "Hole card" }).selectOption("No hole card");
  await ada.page.getByLabel("takes the first bet only").check();
  await ada.page.getByLabel("Shuffle after").selectOption("95%");
  await ada.page.getByRole("combobox", { name: "Charlie" }).selectOption("5-card Charlie wins");
  await ada.sees(/With best play you gain \d\.\d+%/);
  await ada.scan("house rules");
  await ada.button("new.open").click();
  await ada.page.locator(".side-bets .spot").first().waitFor();
  expect(await ada.page.locator(".side-bets .spot").count()).toBe(4);
  const { tables } = await server.as(await ada.token()).dealer.listTables({});
  expect(tables[0]?.name).toMatch(/^table-\w{6}$/);
  expect(tables[0]?.settings?.rules?.game.value).toMatchObject({
    penetration: 0.95,
    originalBetsOnly: true,
    charlie: 5,
  });
});
