import { Action } from "@gen/blackjack/v1/blackjack_pb";
import { expect, test } from "vitest";
import { seatSeven } from "./company";
import { desktop, phone, rig } from "./rig";

const { server, visitor, stranger } = rig();

test("a split and a double are played by touch, and told in sentences", async () => {
  const ada = await visitor("play?cards=8s+6h+8d+Td+3c+Kh+Qs+9d");
  for (const chip of ["Add 25", "Add 5"]) await ada.page.getByRole("button", { name: chip, exact: true }).tap();
  for (const id of ["key.deal", "action.split", "action.double", "action.stand"]) {
    await ada.answer(() => ada.tap(ada.button(id)));
  }
  await ada.sees("You win 90.");
  expect(await ada.balance()).toBe("1,090");
  expect((await ada.page.getByRole("log").locator("p").allTextContents()).slice(2, -1)).toEqual([
    "Round 1. You bet 30.",
    "Dealer shows 6 of hearts.",
    "You: 8 of spades, 8 of diamonds. Total 16.",
    "You have 16 against the dealer's 6.",
    "You, hand 1: Split.",
    "You, hand 1: 8 of spades, 3 of clubs. Total 11.",
    "Hand 1 of 2: 11 against the dealer's 6.",
    "You, hand 1: Double.",
    "You, hand 1: king of hearts. Total 21.",
    "You, hand 2: 8 of diamonds, queen of spades. Total 18.",
    "Hand 2 of 2: 18 against the dealer's 6.",
    "You, hand 2: Stand.",
    "Dealer turns over 10 of diamonds: 16.",
    "Dealer draws 9 of diamonds: 25, bust.",
    "You, hand 1: Dealer busts, won 60.",
    "You, hand 2: Dealer busts, won 30.",
    "You win 90. You have 1,090 chips.",
  ]);
});

test("the terminal's keys bet and insure, and the focus stays with the answers", async () => {
  const ada = await visitor("play?cards=9s+Ad+7h+Kc", desktop);
  await ada.button("key.deal").waitFor();
  for (const key of ["9", "9", "9"]) await ada.page.keyboard.press(key);
  expect(await ada.button("key.deal").isDisabled()).toBe(true);
  for (const key of ["Backspace", "ArrowUp"]) await ada.page.keyboard.press(key);
  await ada.press("Enter");
  await ada.sees("Insure for 50?");
  await ada.button("action.insure").focus();
  await ada.press("y");
  await ada.sees("You: insurance won 100.");
  await ada.sees("You break even.");
  await expect.poll(() => ada.page.locator(".answers:focus-within").count()).toBe(1);
});

test("a move is taken while cards are still being dealt, and sound waits to be asked for", async () => {
  const ada = await stranger({ ...phone, reducedMotion: "no-preference" });
  await ada.page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        document.body.dataset.audible = "";
      }
    };
  });
  await ada.page.clock.install();
  await ada.go("play?cards=Ts+9h+Kd+8c");
  await ada.giveName("Ada");
  await ada.button("key.deal").waitFor();
  await ada.page.clock.pauseAt(Date.now() + 600_000);
  await ada.bet(10);
  await ada.button("action.stand").waitFor();
  expect(await ada.cards()).toEqual(["10 of spades"]);
  await ada.press("s");
  expect(await ada.cards(".mine")).toEqual(["10 of spades", "king of diamonds"]);
  await ada.page.clock.resume();
  await ada.sees("You win 10.");

  expect(await ada.page.locator("[data-audible]").count()).toBe(0);
  await ada.button("app.settings").click();
  await ada.page.getByLabel("Sound").check();
  expect(await ada.page.locator("[data-audible]").count()).toBe(1);
});

test("the coach gives the terminal's values, marks the chart, and prices a mistake", async () => {
  const ada = await visitor("play?cards=6s+6d+5h+Tc+2d", desktop);
  await ada.button("coach.label").click();
  await ada.page.getByLabel("Point out my mistakes").check();
  await ada.button("app.close").click();
  await ada.bet(100);
  await ada.button("action.hit").waitFor();
  await ada.page.keyboard.press("?");
  await ada.sees(/^Double wins 68\.\d\d, Hit wins 34\.\d\d, Stand loses 15\.\d\d$/);
  await ada.page.keyboard.press("t");
  const marked = ada.page.locator("tr:has([aria-current]) :is(th, [aria-current])");
  await expect.poll(() => marked.allInnerTexts()).toEqual(["11", "Dh"]);
  await ada.page.keyboard.press("t");
  await ada.press("s");
  await ada.sees("Hard 11 against 6: Double, not Stand. That cost 83.35 chips on average, 83.3% of the bet.");
  expect(await ada.page.locator(".status").innerText()).toMatch(/^You lose 100\.\s+Coach: /);
  await ada.tap(ada.button("coach.label"));
  await expect.poll(() => ada.page.locator(".figures b").allInnerTexts()).toEqual(["−100", "−83.75", "−16.25"]);
});

test("a mistake outlives a reload, and the coach, the plot and the record give it the same cost", async () => {
  // Under these rules every deal asks a question, and a hand that has doubled plays on.
  const ada = await visitor("play?preset=low-ace&double=DOUBLE_ANY&doubleThen=DOUBLE_THEN_PLAY_ON", desktop);
  for (let round = 0; round < 3; round++) {
    await ada.bet(100);
    await ada.press("d");
    await ada.page.reload();
    await ada.press("s");
  }
  await ada.tap(ada.button("coach.label"));
  await ada.sees("over 3 rounds");
  await ada.sees(/Decisions right: \d of 6/);
  const worth = await ada.page.locator(".figures small").nth(1).innerText();
  await ada.go("stats");
  const bets = Number((await ada.page.locator(".causes b").nth(1).innerText()).replace("−", "-"));
  await ada.page.getByRole("link", { name: ada.says("record.plot") }).click();
  await ada.sees(worth);
  const chips = Number(worth.split("your mistakes ")[1]?.replace("−", "-"));
  expect(Math.abs(chips / 100 - bets)).toBeLessThan(0.051);
});

test("seven seats show the clock and who is acting, to a spectator too, and an eighth is refused", async () => {
  const ada = await visitor();
  const friends = await seatSeven(server, ada, "seven", "<img src=x>");
  const bo = await visitor("play?table=seven");
  await bo.sees("Every seat is taken.");
  await bo.page.getByRole("link", { name: "Watch" }).click();
  await bo.sees("Ada is playing.");
  expect((await bo.cards()).sort()).toEqual((await ada.cards()).sort());
  await ada.press("s");
  await friends[3]?.move("seven", Action.STAND);
  await friends[4]?.move("seven", Action.STAND);
  for (const person of [ada, bo]) {
    await person.sees("<img src=x> is playing.");
    expect(await person.page.locator(".acting").getByRole("timer").getAttribute("aria-label")).toMatch(
      /\d+ seconds left/,
    );
  }
});

test("a challenge shows its goal, ends, and starts again", async () => {
  const ada = await visitor("play?bankrollCents=10000&goalCents=20000&cards=Ts+9h+Kd+8c");
  await ada.sees("Goal");
  await ada.bet(100);
  await ada.press("s");
  await ada.sees("You won the challenge with 200 chips!");
  await ada.sees("CHALLENGE WON");
  expect(await ada.page.locator(".summary dd").allInnerTexts()).toEqual(["1", "1", "200", "100"]);
  await ada.press("a");
  await expect.poll(() => ada.balance()).toBe("100");
  expect(await ada.page.getByLabel(ada.says("screen.bet")).inputValue()).toBe("10");
});

test("a player who is broke gets a refill", async () => {
  const ada = await visitor("play?maxBetCents=100000&cards=Ts+Th+7d+9c");
  await ada.bet(1000);
  await ada.press("s");
  await ada.sees("You have 0 chips, and the minimum bet is 1.");
  await ada.press("f");
  await expect.poll(() => ada.balance()).toBe("1,000");
});

test("the bet starts at 10, and is not left at the whole balance when the last is out of reach", async () => {
  const ada = await visitor("play?maxBetCents=100000&cards=Ts+Th+7d+9c");
  const amount = ada.page.getByLabel(ada.says("screen.bet"));
  expect(await amount.inputValue()).toBe("10");
  await ada.bet(600);
  await ada.press("s");
  await ada.sees("You lose 600.");
  expect(await amount.inputValue()).toBe("10");
});

test("every blackjack preset plays a staked round, whose shoe is then verified", async () => {
  const { descriptions } = await (await server.friend("Lister")).dealer.describeRules({});
  const presets = descriptions.filter(({ rules }) => rules?.game.case === "blackjack").map(({ name }) => name);
  expect(presets.length).toBeGreaterThanOrEqual(13);
  const ada = await visitor("", desktop);
  for (const preset of presets) {
    await ada.go(`play?preset=${preset}`);
    await ada.page.getByRole("heading", { name: ada.says(`title.${preset}`) }).waitFor();
    await ada.bet(10);
    await ada.standPat();
  }
  await ada.go("history");
  await ada.sees(`Verified: ${presets.length}`);
  await expect.poll(() => ada.page.locator(".past").count()).toBe(presets.length);
});
