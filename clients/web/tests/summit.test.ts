import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findMisfits } from "./fit";
import { desktop, phone, rig, type Visitor } from "./rig";

const { server, stranger, visitor } = rig();

/** One stage, in which any play clears a rung. */
const short = "play?game=summit&targets=[2]&returnsPct=[0,100]";

const named = (person: Visitor, name: string | RegExp) => person.page.getByRole("button", { name }).first();

/** Waits for a scene, and goes on from it. */
async function leaveScene(person: Visitor, scene: string, key = "Enter"): Promise<void> {
  await person.page.locator(scene).waitFor();
  await person.page.locator("[data-turn]").waitFor();
  await person.page.keyboard.press(key);
  await person.page.locator(scene).waitFor({ state: "detached" });
}

/** Reads the last play's steps. */
async function breakdown(person: Visitor): Promise<string> {
  await person.button("ladder.pane.last").click();
  const text = await person.page.locator(".breakdown").innerText();
  await person.page.keyboard.press("Escape");
  await person.page.locator("dialog").waitFor({ state: "detached" });
  return text;
}

test("taps preview a score beyond 53 bits, buy, reorder and sell", async () => {
  const giant = { name: "<b>Giant", on: "TRIGGER_PLAY", effect: { chips: "999999971", mult: "99999999" } };
  const jokers = encodeURIComponent(JSON.stringify([giant]));
  const ada = await visitor(`${short}&seed=7&cards=Ks+Kh&jokers=${jokers}&startJokers=["<b>Giant"]&coins=0`);
  await ada.answer(() => ada.button("screen.no_bet").tap());
  await ada.sees("Reach the target before your plays run out.");
  for (const name of ["king of spades", "king of hearts"]) await named(ada, name).tap();
  await ada.sees("Pair, 1,000,000,001 times 100,000,001 makes 100,000,001,100,000,001.");
  expect(await ada.page.locator(".lit .name").textContent()).toBe("<b>Giant");
  await ada.sees("+999,999,971 chips, +99,999,999 mult.");
  expect(await ada.page.locator(".lit .art path").getAttribute("d")).toMatch(/^m.{99}/i);
  await ada.fits("a vast preview");
  await ada.answer(() => ada.tap(ada.button("ladder.key.play")));

  await ada.tap(named(ada, "Cash out $6"));
  const offer = ada.page.locator(".shelf .item").first();
  const bought = await offer.locator(".name").textContent();
  await offer.tap();
  await ada.answer(() => ada.tap(ada.button("summit.key.buy")));
  await ada.tap(named(ada, "Reroll $4"));
  await ada.sees("You do not have enough coins.");
  await ada.page.locator(".jokers button").last().tap();
  await ada.answer(() => ada.button("climb.earlier").tap());
  await ada.sees(`Jokers: ${bought}, <b>Giant.`);
  await ada.answer(() => ada.tap(named(ada, /^Sell \$/)));
  await ada.sees(`Sold ${bought}.`);

  ada.page.once("dialog", (dialog) => dialog.accept());
  await ada.answer(() => ada.button("ladder.key.give_up").tap());
  await ada.sees("Pair 100,000,001,100,000,001");
  await ada.fits("a vast summary");
});

test("a run with no bet is resumed, won by hints and keys, verified, and replayed with its jokers grown", async () => {
  const ada = await visitor(`${short}&startJokers=["Cairn"]`, desktop);
  const playAll = async (): Promise<void> => {
    await ada.page.locator(".held button:enabled").first().waitFor();
    for (const key of "12345") await ada.page.keyboard.press(key);
    await ada.press("Enter");
  };
  await ada.answer(() => ada.button("screen.no_bet").click());
  await ada.page.locator(".held").waitFor();
  const dealt = await ada.cards(".held");
  await ada.hint();
  await ada.page.locator(".firings").waitFor();
  await ada.press("Enter");
  const sum = await breakdown(ada);
  await ada.go();
  await ada.page.getByRole("link", { name: "Summit · Standard deck · Difficulty 1 · Stage 1/1" }).click();
  expect(await breakdown(ada)).toBe(sum);
  await ada.press("n");
  await playAll();
  await leaveScene(ada, ".cash-out");
  await ada.press("n");
  await leaveScene(ada, ".entrance");
  await playAll();
  await ada.sees("The run is won. End it to collect");
  await leaveScene(ada, ".victory", "n");
  await leaveScene(ada, ".cash-out");
  await ada.press("n");
  await playAll();
  await leaveScene(ada, ".cash-out");
  await ada.sees("Stage 2, endless");
  await ada.press("e");
  await ada.sees("4 rungs, 1 past the summit");
  await ada.tap(named(ada, "Verified: 1"));
  await ada.sees("All 8 cards match"); // a witness follows a round only until it is left
  await ada.page.keyboard.press("Escape");

  await ada.page.getByRole("link", { name: "Practise this seed" }).click();
  await ada.sees("A bet pays back");
  await ada.bet(10);
  await expect.poll(() => ada.cards(".held")).toEqual(dealt);

  ada.page.once("dialog", (dialog) => dialog.accept());
  await ada.go("history");
  await ada.page.getByRole("link", { name: "4 rungs, 1 past the summit" }).click();
  await ada.page.getByRole("slider").press("End");
  await expect.poll(() => ada.page.locator(".jokers .effect").textContent()).toBe("+8");
  await ada.page.getByRole("slider").fill("1");
  await ada.page.locator(".held").waitFor();
  expect(await ada.cards(".held")).toEqual(dealt);
  await ada.scan("a replay");
});

test("the shop and a charm's picker are worked by keys, and the shuffle is verified through the edit", async () => {
  const ada = await visitor(`${short}&coins=99`, desktop);
  await ada.bet(10);
  await ada.page.locator(".held button:enabled").first().click();
  await ada.press("Enter");
  await leaveScene(ada, ".cash-out");
  const editing = ada.page.locator(".shelf .item", { hasText: /Removes|cop(y|ies) of|Turns|Raises/ });
  while (!(await editing.count())) await ada.press("r");
  await editing.first().focus();
  await ada.page.keyboard.press("Enter");
  expect(await ada.page.locator(".answers .primary").innerText()).toMatch(/^Buy \$\d\sEnter$/);
  await ada.press("Enter");
  await ada.page.locator(".charms button").click();
  expect(await ada.page.locator(".answers .primary").innerText()).toMatch(/^Use\sEnter$/);
  await ada.page.keyboard.press("Enter");
  await ada.page.locator(".deck").waitFor();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown", "Space"]) await ada.page.keyboard.press(key);
  expect(await named(ada, "king of hearts").getAttribute("aria-pressed")).toBe("true");
  await ada.press("Enter");
  await ada.press("n");
  ada.page.once("dialog", (dialog) => dialog.accept());
  await ada.press("e");
  await ada.tap(named(ada, "Verified: 1"));
  await ada.sees("All 16 cards match");
});

test("dragging a joker keeps the cards picked, and shows both orders' scores", async () => {
  const ada = await visitor(`${short}&cards=Ks+Kh&startJokers=["Tandem","Cairn","Two Boots"]`);
  await ada.bet(10);
  for (const name of ["king of spades", "king of hearts"]) await named(ada, name).tap();
  await ada.sees("Pair, 30 times 15 makes 450.");
  await ada.answer(() => named(ada, /^Tandem/).dragTo(named(ada, /^Two Boots/)));
  await ada.sees("Jokers: Cairn, Two Boots, Tandem.");
  await ada.sees("Pair, 30 times 30 makes 900.");
  await ada.sees("In the last order: 450");
  expect(await ada.cards("[aria-pressed=true]")).toEqual(["king of spades", "king of hearts"]);
});

test("a count lights each joker in turn, burns hotter for a larger score, and is skipped by a tap", async () => {
  const ada = await stranger({ ...phone, reducedMotion: "no-preference" });
  await ada.page.clock.install();
  await ada.go(`${short}&cards=Ks+Kh&startJokers=["Trail Mix","Reckless Dash","Oxygen Bottle"]`);
  await ada.giveName("Ada");
  await ada.bet(10);
  for (const name of ["king of spades", "king of hearts"]) await named(ada, name).tap();
  await ada.sees("Pair, 50 times 45 makes 2,250.");
  await ada.page.clock.pauseAt(Date.now() + 600_000);
  await ada.press("Enter");
  const shows = (): Promise<(string | null)[]> =>
    ada.page.evaluate(() => [
      document.querySelector(".product")?.textContent ?? null,
      document.querySelector(".fires .name")?.textContent ?? null,
      document.querySelector(".count")?.getAttribute("data-heat") ?? null,
    ]);
  await expect.poll(shows).toEqual(["10 × 2", null, "0"]);
  await ada.page.clock.runFor(850);
  await expect.poll(shows).toEqual(["50 × 6", "Trail Mix", "1"]);
  await ada.page.clock.runFor(550);
  await expect.poll(shows).toEqual(["50 × 45", "Oxygen Bottle", "2"]);
  await ada.page.touchscreen.tap(180, 400);
  await ada.sees("Cash out $5");
});

test("Enter after a losing play stakes nothing, and the summary stays", async () => {
  const ada = await visitor("play?game=summit&plays=1", desktop);
  await ada.bet(10);
  await ada.page.locator(".held button:enabled").first().click();
  await ada.press("Enter");
  await ada.button("key.again").waitFor();
  for (const key of ["Enter", "Enter", "l"]) await ada.page.keyboard.press(key);
  await ada.page.locator(".breakdown").waitFor();
  await ada.page.keyboard.press("Escape");
  expect(await ada.page.locator(".ending h2").innerText()).toBe("The run is over");
  await ada.tap(ada.button("key.again"));
  await ada.button("key.deal").waitFor();
  expect(await ada.balance()).toBe("990");
});

test("open runs are told apart, and a practice run is not left without a warning", async () => {
  const ada = await visitor("", desktop);
  for (const rules of ["deck=lean", "deck=porter", "deck=trader&practice"]) {
    await ada.go(`play?game=summit&${rules}`);
    await ada.sees(new RegExp(`${rules.slice(5, 9)}\\w* deck`, "i"));
    await ada.bet(10);
    await ada.page.locator(".held button:enabled").first().waitFor();
  }
  const dealt = await ada.cards(".held");
  const asked = ada.page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.message()));
  await ada.page.keyboard.press("q");
  expect(await asked).toBe(ada.says("play.leave_ask"));
  await expect.poll(() => ada.page.url()).toContain("practice");
  expect(await ada.cards(".held")).toEqual(dealt);
  ada.page.once("dialog", (dialog) => dialog.accept());
  await ada.go("summit");
  await expect
    .poll(() => ada.page.locator(".open-runs a").allInnerTexts())
    .toEqual(["Porter deck · Difficulty 1 · Stage 1/8", "Lean deck · Difficulty 1 · Stage 1/8"]);
});

test("the daily summary has the player's rank and a result to copy, and leads to the board", async () => {
  const ada = await visitor("play?game=summit&daily=true", { ...phone, permissions: ["clipboard-read"] });
  await ada.button("key.deal").waitFor();
  await ada.press("Enter");
  await ada.page.locator(".held button:enabled").first().tap();
  await ada.press("Enter");
  await ada.fits("a rung that is not for practice");
  ada.page.once("dialog", (dialog) => dialog.accept());
  await ada.press("e");
  await ada.tap(ada.button("climb.copy"));
  const { own, period } = await server
    .as(await ada.token())
    .dealer.getBoard({ rules: { game: { case: "summit", value: { daily: true } } } });
  expect(await ada.page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Feltwire Summit ${period}\n△△△△△△△△\nFirst try: ${own?.score.toFixed(2)} rungs, rank 1`,
  );
  await ada.sees("A personal best!");
  await ada.fits("daily summary");
  await ada.page.getByRole("link", { name: "Today's board" }).tap();
  const bottom = async (): Promise<number> => {
    const box = await ada.page.locator(".daily li").boundingBox();
    return (box?.y ?? Number.NaN) + (box?.height ?? 0);
  };
  await expect.poll(bottom).toBeLessThan(phone.viewport.height);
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

test("each joker, charm and boss has its own picture, and reads as in the terminal", async () => {
  const ada = await visitor("summit", { ...desktop, locale: "ko" });
  await ada.button("climb.guide").waitFor();
  await ada.scan("summit start");
  await ada.button("climb.guide").click();
  const cards = await ada.page.locator(".guide li").evaluateAll((all) =>
    all.map((li) => ({
      told: [".name", ".does"].map((part) => li.querySelector(part)?.textContent).join(": "),
      picture: li.querySelector("path")?.getAttribute("d"),
    })),
  );
  if (process.env.SCREENS) await ada.scan("summit guide");
  expect(new Set(cards.map(({ picture }) => picture)).size).toBe(84 + 18 + 19);
  expect(Object.values(texts.ko)).toEqual(expect.arrayContaining(cards.map(({ told }) => told)));
});

test("every screen of a crowded run fits each window in each language", async () => {
  const jokers = '["Matched Socks","High Court","Canyon","Aurora","Yodel"]';
  const ada = await visitor(
    `play?game=summit&targets=[20]&returnsPct=[0,100]&deck=porter&seed=7&coins=30&startJokers=${jokers}&cards=Ad+Kd+Qd+7d+5d`,
  );
  const look = async (screen: string, shows: string, scan = false): Promise<void> => {
    await ada.page.locator(shows).first().waitFor();
    await ada.fits(`summit ${screen}`);
    if (scan && !process.env.SCREENS) await ada.scan(`summit ${screen}`);
  };
  const lookAtSheet = async (key: string, screen: string): Promise<void> => {
    await ada.page.keyboard.press(key);
    await look(screen, "dialog", true);
    await ada.page.keyboard.press("Escape");
    await ada.page.locator("dialog").waitFor({ state: "detached" });
  };
  const pickFive = async (): Promise<void> => {
    await ada.page.locator(".held button:enabled").first().waitFor();
    for (const key of "12345") await ada.page.keyboard.press(key);
    await ada.page.locator(".stage .total").waitFor();
  };
  await look("intro", ".wager");
  await ada.bet(10);
  await ada.page.locator(".held button:enabled").first().waitFor();
  for (const rank of ["ace", "king", "queen", "7", "5"]) await named(ada, `${rank} of diamonds`).tap();
  await ada.sees("makes 22,056.");
  await look("preview", ".repeats", true);
  await named(ada, /^Matched Socks/).tap();
  await look("joker", ".detail");
  await ada.press("Enter");
  await look("cash-out", ".cash-out", true);
  await leaveScene(ada, ".cash-out");
  await look("shop", ".shelf", true);
  for (const key of "45") {
    await ada.page.keyboard.press(key);
    await ada.press("Enter");
  }
  await ada.page.locator(".charms button").first().tap();
  await ada.page.keyboard.press("u");
  await ada.page.locator(".deck button").nth(1).tap();
  await look("picker", ".deck", true);
  await ada.press("Enter");
  await lookAtSheet("v", "deck");
  await lookAtSheet("l", "last play");
  await lookAtSheet("h", "how to play");
  await ada.press("n");
  await pickFive();
  await ada.press("Enter");
  await leaveScene(ada, ".cash-out");
  await ada.press("n");
  await look("entrance", ".entrance");
  await leaveScene(ada, ".entrance");
  await pickFive();
  await look("boss", ".detail");
  await ada.page.locator(".charms button").tap();
  await look("charm", ".detail.charm");
  await ada.page.keyboard.press("Escape");
  await pickFive();
  await ada.press("Enter");
  await look("victory", ".victory");
  await ada.press("e");
  await look("summary", ".facts", true);
});

test("the check of a screen finds a card that is covered, and one that the rim clips", async () => {
  const ada = await visitor(short, desktop);
  await ada.bet(10);
  await ada.page.locator(".held button:enabled").first().waitFor();
  const misfitsWith = async (selector: string, style: string): Promise<string> => {
    await ada.page.locator(selector).evaluate((element, text) => (element.style.cssText = text), style);
    return (await ada.page.evaluate(findMisfits)).join("\n");
  };
  expect(await misfitsWith(".stage", "translate: 0 150px; z-index: 9")).toMatch(
    /span\.card.* is covered by div\.stage/,
  );
  expect(await misfitsWith(".stage", "")).toBe("");
  expect(await misfitsWith(".felt", "border-radius: 50%")).toMatch(/span\.card.* is clipped/);
});
