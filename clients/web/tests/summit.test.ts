import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { desktop, phone, rig, type Visitor } from "./rig";

const { stranger, visitor } = rig();

/** One stage, in which any play clears a rung. */
const short = "play?game=summit&targets=[2]&returnsPct=[0,100]";

const named = (person: Visitor, name: string | RegExp) => person.page.getByRole("button", { name }).first();

test("taps preview a score beyond 53 bits, buy, reorder and sell", async () => {
  const giant = { name: "<b>Giant", on: "TRIGGER_PLAY", effect: { chips: "999999971", mult: "99999999" } };
  const jokers = encodeURIComponent(JSON.stringify([giant]));
  const ada = await visitor(`${short}&seed=7&cards=Ks+Kh&jokers=${jokers}&startJokers=["<b>Giant"]&coins=0`);
  await ada.answer(() => ada.button("screen.no_bet").tap());
  await ada.sees("Reach the target before your plays run out.");
  for (const name of ["king of spades", "king of hearts"]) await named(ada, name).tap();
  await ada.sees("Pair, 1,000,000,001 times 100,000,001 makes 100,000,001,100,000,001.");
  expect(await ada.page.locator(".lit .name").innerText()).toBe("<b>Giant");
  await ada.scan("a vast preview");
  await ada.answer(() => ada.tap(ada.button("ladder.key.play")));

  const offer = ada.page.locator(".offers .item").first();
  const bought = await offer.locator(".name").innerText();
  await offer.tap();
  await ada.answer(() => ada.tap(ada.button("summit.key.buy")));
  await ada.tap(named(ada, "Reroll $4"));
  await ada.sees("You do not have enough coins.");
  await ada.page.locator(".jokers button").last().tap();
  await ada.answer(() => ada.button("climb.earlier").tap());
  await ada.sees(`Jokers: ${bought}, <b>Giant.`);
  await ada.answer(() => named(ada, /^Sell for/).tap());
  await ada.sees(`Sold ${bought}.`);

  ada.page.once("dialog", (dialog) => dialog.accept());
  await ada.answer(() => ada.button("summit.key.give_up").tap());
  await ada.sees("Pair 100,000,001,100,000,001");
});

test("a run with no bet is resumed, won by hints and keys, verified, and replayed", async () => {
  const ada = await visitor(short, desktop);
  const playHint = async (): Promise<void> => {
    await ada.hint();
    await ada.page.locator(".firings").waitFor();
    await ada.press("Enter");
  };
  await ada.answer(() => ada.button("screen.no_bet").click());
  await ada.page.locator(".held").waitFor();
  const dealt = await ada.cards(".held");
  await playHint();
  await ada.go();
  await ada.page.getByRole("link", { name: ada.says("lobby.resume") }).click();
  for (let rung = 2; rung <= 4; rung++) {
    await ada.press("n");
    await playHint();
    if (rung === 3) await ada.sees("The run is won. End it to collect").then(() => ada.scan("the summit"));
  }
  await ada.sees("Stage 2, endless");
  await ada.page.locator('[aria-keyshortcuts="e"]:enabled').waitFor();
  await ada.press("e");
  await ada.sees("4/3 (a personal best!)");
  await ada.scan("a won run");
  await ada.tap(named(ada, "Verified: 1"));
  await ada.sees("All 8 cards match"); // a witness follows a round only until it is left
  await ada.page.keyboard.press("Escape");

  await ada.page.getByRole("link", { name: "Practise this seed" }).click();
  await ada.sees("A bet pays back");
  await ada.bet(10);
  await expect.poll(() => ada.cards(".held")).toEqual(dealt);

  await ada.go("history");
  await ada.page.getByRole("link", { name: "4 of 3 rungs" }).click();
  await ada.button("history.from_start").click();
  await ada.button("key.next").click();
  await ada.page.locator(".held").waitFor();
  expect(await ada.cards(".held")).toEqual(dealt);
  await ada.scan("a replay");
});

test("the shuffle is verified through a charm's edit of the deck", async () => {
  const ada = await visitor(`${short}&coins=99`, desktop);
  await ada.bet(10);
  await ada.page.locator(".held button:enabled").first().click();
  await ada.press("Enter");
  const editing = ada.page.locator(".offers .charm", { hasText: /Removes|cop(y|ies)|Turns|Raises/ });
  for (await ada.page.locator(".offers").waitFor(); !(await editing.count()); await ada.press("r"));
  await editing.first().click();
  await ada.press("Enter");
  await ada.page.locator(".charms button").click();
  await ada.page.keyboard.press("u");
  await named(ada, "king of hearts").click();
  await ada.press("Enter");
  await ada.press("n");
  ada.page.once("dialog", (dialog) => dialog.accept());
  await ada.press("e");
  await ada.tap(named(ada, "Verified: 1"));
  await ada.sees("All 16 cards match");
});

test("a play is counted up, with each joker lit as it fires, before the shop opens", async () => {
  const ada = await stranger({ ...phone, reducedMotion: "no-preference" });
  await ada.page.clock.install();
  await ada.go(`${short}&cards=Ks+Kh&startJokers=["Trail Mix"]`);
  await ada.giveName("Ada");
  await ada.bet(10);
  for (const name of ["king of spades", "king of hearts"]) await named(ada, name).tap();
  await ada.sees("Pair, 50 times 6 makes 300.");
  await ada.page.clock.pauseAt(Date.now() + 600_000);
  await ada.press("Enter");
  const sum = (): Promise<string> => ada.page.locator(".sum").innerText();
  await expect.poll(sum).toBe("Pair 10 × 2");
  expect(await ada.page.locator(".lit, .answers button").count()).toBe(0);
  await ada.page.clock.runFor(800);
  await expect.poll(sum).toBe("Pair 50 × 6 = 300");
  expect(await ada.page.locator(".lit .name").innerText()).toBe("Trail Mix");
  await ada.page.clock.resume();
  await ada.button("summit.key.next").waitFor();
});

test("a difficulty that is not open yet starts at practice, with the deck chosen", async () => {
  const ada = await visitor("summit");
  await ada.page.getByLabel(/^Lean/).check();
  await ada.page.getByRole("button", { name: "2", exact: true }).tap();
  await ada.sees("Win at difficulty 1 to open this one.");
  await ada.page.getByLabel(/^Seed/).fill("18446744073709551616");
  await ada.sees(ada.says("climb.bad_seed"));
  await ada.page.getByLabel(/^Seed/).fill("");
  await ada.button("climb.practise").tap();
  await ada.sees("8 stages · Lean deck · Difficulty 2");
});

const texts = JSON.parse(readFileSync("../cli/internal/games/summit/testdata/wording.json", "utf8"));

test.each(["en", "ko"])("jokers and bosses read as in the terminal, in %s", async (locale) => {
  const ada = await visitor("summit", { ...phone, locale });
  await ada.button("climb.guide").tap();
  const told = await ada.page
    .locator(".guide li")
    .evaluateAll((all) =>
      all.map((li) => [".name", ".does"].map((part) => li.querySelector(part)?.textContent).join(": ")),
    );
  if (process.env.SCREENS) await ada.scan("summit guide");
  expect(told.length).toBeGreaterThan(100);
  expect(Object.values(texts[locale])).toEqual(expect.arrayContaining(told));
});

test.each(process.env.SCREENS ? ["en", "ko", "ja"] : ["ja"])("Summit's screens in %s", async (locale) => {
  const ada = await visitor("summit", { ...phone, locale });
  const look = async (screen: string, shows: string): Promise<void> => {
    await ada.page.locator(shows).first().waitFor();
    await ada.scan(`summit ${screen}`);
  };
  await look("start", ".decks");
  await ada.page.getByRole("link", { name: ada.says("climb.daily_go") }).click();
  await look("daily", ".answers .primary");
  const jokers = '["Quartz Seam","Cairn","Yodel","Triangulation"]';
  await ada.go(`play?game=summit&seed=7&coins=12&startJokers=${jokers}&cards=Kd+Qd+9d+7d+5d+4s+3h+2c`);
  await ada.bet(10);
  await ada.page.locator(".held button:enabled").first().waitFor();
  for (const key of "12345") await ada.page.keyboard.press(key);
  await look("preview", ".firings li:nth-child(12)");
  await ada.press("Enter");
  await ada.page.locator(".offers .charm").first().click();
  await look("shop", ".answers .primary");
  await ada.press("Enter");
  await ada.page.locator(".charms button").click();
  await look("charm", ".detail");
  await ada.page.keyboard.press("u");
  await ada.page.locator(".whole-deck button").nth(1).click();
  await look("deck", ".whole-deck");
  await ada.press("Enter");
  await ada.press("n");
  await look("marked", ".held .label");
  ada.page.once("dialog", (dialog) => dialog.accept());
  await ada.press("e");
  await look("over", ".story dl");
});
