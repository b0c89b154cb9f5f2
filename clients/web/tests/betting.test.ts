import { fromJson, type JsonObject } from "@bufbuild/protobuf";
import { RulesSchema } from "@gen/dealer/v1/table_pb";
import { expect, test } from "vitest";
import { desktop, rig, type Visitor } from "./rig";

const { server, visitor, stranger } = rig();

const amountOf = (person: Visitor) => person.page.getByLabel(person.says("screen.bet"));

/** Opens a page whose timers the test can stop and wind on. */
async function visitorWithClock(fragment: string): Promise<Visitor> {
  const ada = await stranger();
  await ada.page.clock.install();
  await ada.go(fragment);
  await ada.giveName("Ada");
  return ada;
}

test("a double tap acts once, and a second tap on Deal plays no move", async () => {
  const ada = await visitorWithClock("play?cards=2s+6h+3d+Td+2c+2h");
  await ada.button("key.deal").waitFor();
  await ada.page.clock.pauseAt(Date.now() + 600_000);
  await ada.answer(() => ada.button("key.deal").tap());
  await ada.page.clock.runFor(500);
  await ada.button("action.stand").tap();
  await ada.page.clock.runFor(500);
  await ada.answer(() => ada.button("action.hit").tap());
  await ada.page.clock.runFor(150);
  await ada.button("action.hit").tap();
  await ada.press("s");
  await ada.button("key.deal").waitFor();
  expect(await ada.cards(".mine")).toEqual(["2 of spades", "3 of diamonds", "2 of clubs"]);
});

test.each(["stand", "double"])("a second tap on %s half a second later changes no bet", async (action) => {
  const ada = await visitorWithClock("play?cards=6s+Th+5d+9c+Kd");
  await ada.bet(10);
  const box = await ada.button(`action.${action}`).boundingBox();
  const tapThere = (): Promise<void> => ada.page.touchscreen.tap((box?.x ?? 0) + 40, (box?.y ?? 0) + 22);
  await ada.page.clock.pauseAt(Date.now() + 600_000);
  await ada.answer(tapThere);
  await ada.button("key.deal").waitFor();
  await ada.page.clock.runFor(500);
  await tapThere();
  await ada.page.keyboard.press("Enter");
  await ada.page.clock.resume();
  await ada.page.locator(".dock:has(.result) [data-turn]").waitFor();
  expect(await amountOf(ada).inputValue()).toBe("10");
  expect(await ada.balance()).toBe(action === "stand" ? "990" : "1,020");
});

test("a second tap on Split does not double the new hand", async () => {
  const ada = await visitorWithClock("play?cards=8s+6h+8d+Td+3c");
  await ada.bet(10);
  await ada.button("action.split").waitFor();
  await ada.page.clock.pauseAt(Date.now() + 600_000);
  await ada.answer(() => ada.button("action.split").tap());
  await ada.page.clock.runFor(500);
  await ada.button("action.double").tap();
  await ada.press("s");
  await ada.sees("You, hand 1: Stand.");
  expect(await ada.balance()).toBe("980");
});

test("a bet that cannot be placed stays as it was typed, and the page says why", async () => {
  const ada = await visitor("play?practice&minBetCents=500", desktop);
  const whole = "Bet a whole number of chips, from 5 to 500.";
  const reasons = {
    "12.5": whole,
    "-5": whole,
    "1,5": whole,
    "1e2": whole,
    "": whole,
    "4": "The minimum bet is 5.",
    "501": "The maximum bet is 500.",
    "1,001": "You have only 1,000 chips.",
  };
  for (const [text, reason] of Object.entries(reasons)) {
    await amountOf(ada).fill(text);
    expect(await ada.page.locator(".status").innerText()).toBe(reason);
    expect([await amountOf(ada).inputValue(), await ada.button("key.deal").isDisabled()]).toEqual([text, true]);
  }
  await ada.button("bet.reset").click();
  await amountOf(ada).blur();
  await ada.page.keyboard.type("12.5");
  expect(await amountOf(ada).inputValue()).toBe("12.5");
  await amountOf(ada).fill(" ２５.00");
  await ada.press("Enter");
  await ada.sees("You bet 25.");
});

test("a bet can be doubled, undone, cleared and placed again, with its side bets", async () => {
  const ada = await visitor("play?preset=side-bets&cards=Ts+9h+Kd+8c");
  await ada.page.locator(".spot").first().click();
  await ada.bet(20);
  await ada.press("s");
  const steps = [
    ["bet.double", "40", "42 in all"],
    ["bet.double", "80", "84 in all"],
    ["bet.undo", "40", "42 in all"],
    ["bet.rebet", "20", "21 in all"],
    ["bet.reset", "1", ""],
    ["bet.undo", "20", "21 in all"],
  ] as const;
  for (const [button, amount, total] of steps) {
    await ada.tap(ada.button(button));
    expect(await amountOf(ada).inputValue()).toBe(amount);
    expect((await ada.page.locator(".wager .primary small").allInnerTexts()).join()).toBe(total);
  }
});

test("insurance shows what it won, and the dealer's total is one number", async () => {
  const ada = await visitor("play?cards=As+Ad+Th+Kc+Ts+Ah+Kd+7c");
  const felt = (): Promise<string[]> => ada.page.locator(".dealer .total, .mine .net").allInnerTexts();
  await ada.bet(10);
  await ada.press("y");
  await expect.poll(felt).toEqual(["21", "+10", "±0"]);
  await ada.bet(10);
  await ada.press("y");
  await expect.poll(felt).toEqual(["11", "−5"]);
  await ada.press("s");
  await expect.poll(felt).toEqual(["18", "−5", "+10"]);
});

const variations: Record<string, (string | number | boolean)[]> = {
  holeCard: ["HOLE_CARD_PEEK", "HOLE_CARD_NONE", "HOLE_CARD_SHOWN"],
  originalBetsOnly: [true],
  naturalPaysPct: [100, 120, 150],
  surrender: ["SURRENDER_LATE", "SURRENDER_EARLY"],
  bothBust: ["BOTH_BUST_PUSH"],
  ties: ["TIES_LOSE"],
  dealer22: ["DEALER22_PUSH"],
  charlie: [5],
  rescue: [true],
  freeDouble: ["FREE_DOUBLE_9_TO_11"],
  freeSplit: ["FREE_SPLIT_NOT_TENS"],
};

/** Reads the amount in "+12.50", "−5" or "You lose 5." as cents. */
function centsIn(text: string): number {
  const cents = Math.round(100 * Number(/\d[\d,]*(\.\d+)?/.exec(text)?.[0].replaceAll(",", "") ?? 0));
  return /−|lose/.test(text) ? -cents : cents;
}

test("under random rules, the amounts on the felt add up to the result line and to the change in the balance", async () => {
  let seed = 24;
  const pick = <T>(among: readonly T[]): T => {
    seed = (seed * 48_271) % 2_147_483_647;
    return among[seed % among.length] as T;
  };
  const { dealer } = await server.friend("Checker");
  const isLegal = (blackjack: JsonObject): Promise<boolean> =>
    dealer.describeRules({ rules: fromJson(RulesSchema, { blackjack }), skipEdges: true }).then(Boolean, () => false);
  const ada = await visitorWithClock("");
  const met = new Set<string>();

  for (let tables = 0; tables < 12; ) {
    const rules: JsonObject = { preset: pick(["classic", "side-bets", "spanish-21", "free-bet"]) };
    for (const [key, values] of Object.entries(variations)) if (pick([true, false, false])) rules[key] = pick(values);
    if (!(await isLegal(rules))) continue;
    // These cards make blackjacks, pairs, doubles and bonuses common.
    const cards = Array.from({ length: 100 }, () => pick([..."AAAKK887653"]) + pick([..."sh"])).join(" ");
    const link = new URLSearchParams({ ...rules, cards, seed: String(++tables) });
    await ada.go(`play?${link}`);
    await ada.page.locator(".dealer .fan:empty").waitFor();

    for (let round = 0; round < 5; round++) {
      const before = centsIn(await ada.balance());
      for (const spot of await ada.page.locator("button.spot").all()) if (pick([true, false])) await spot.click();
      await ada.bet(pick([1, 5, 13]));
      for (;;) {
        await ada.page.locator(".moves, .wager").waitFor();
        const moves = await ada.page.locator(".move").evaluateAll((all) => all.map((one) => one.ariaKeyShortcuts?.[0]));
        if (moves.length === 0) break;
        await ada.press((moves.includes("p") ? "p" : pick(moves)) ?? "");
      }
      const nets = await ada.page.locator(".felt .net").allInnerTexts();
      const result = centsIn(await ada.page.locator(".result").innerText());
      const onFelt = nets.reduce((sum, text) => sum + centsIn(text), 0);
      expect([onFelt, centsIn(await ada.balance()) - before], `${link}, round ${round}`).toEqual([result, result]);
      for (const part of [".insurance", ".split", ".free-bet", ".extra", "button.won"])
        if (await ada.page.locator(`.felt ${part}`).count()) met.add(part);
      await ada.page.clock.fastForward(1000);
    }
  }
  expect(met.size, `only ${[...met]} came up`).toBe(5);
});
