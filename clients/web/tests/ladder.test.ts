import { expect, test } from "vitest";
import { desktop, rig } from "./rig";

const { visitor } = rig();

test("taps select cards for a live score, and a cleared rung edits the deck", async () => {
  const ada = await visitor("play?game=ladder&cards=Ks+Kh+Kd+9s+9c+4d+Qh+2c");
  const card = (name: string) => ada.page.getByRole("button", { name });
  await ada.bet(10);
  for (const name of ["king of spades", "king of hearts"]) await card(name).tap();
  await ada.sees("Pair, 36 times 2 makes 72.");
  for (const name of ["king of diamonds", "9 of spades", "9 of clubs", "2 of clubs"]) await card(name).tap();
  await ada.sees("Five cards is the most.");
  await ada.sees("Full house, 97 times 4 makes 388.");
  expect(await ada.page.getByRole("button", { pressed: true }).count()).toBe(5);
  await ada.answer(() => ada.tap(ada.button("ladder.key.play")));
  await card("ace of spades").tap();
  await ada.answer(() => ada.tap(ada.button("ladder.key.copy")));
  await ada.sees("Added to the deck: another ace of spades.");
  await ada.sees("Rung 2 of 6, with a target of 450.");
  await ada.button("ladder.tables").click();
  await ada.sees("Left to draw: 45");
});

test("a staked run is played by keys, and its shuffles are verified through a copy and a removal", async () => {
  const ada = await visitor("play?game=ladder&targets=[1,1,1]&returnsPct=[0,0,0,100]", desktop);
  const pick = async (key: string): Promise<void> => {
    await ada.page.locator(".felt button:enabled").first().waitFor();
    await ada.page.keyboard.press(key);
    await ada.page.getByRole("button", { pressed: true }).first().waitFor();
  };
  await ada.bet(10);
  await pick("1");
  await ada.press("d");
  for (const edit of ["c", "r", ""]) {
    await pick("?");
    await ada.press("Enter");
    if (!edit) break;
    await pick("ArrowRight");
    await ada.press(edit);
  }
  await ada.sees("The run is won!");
  await ada.tap(ada.page.getByRole("button", { name: "Verified: 1" }));
  await ada.sees("All 25 cards match");
});

test("a hint that says to discard picks the cards, and favours that button", async () => {
  const ada = await visitor("play?game=ladder&plays=1&cards=Ks+Qs+9s+4s+2h+3d+7c+8h");
  await ada.bet(10);
  await ada.hint();
  await ada.sees(/^Discard these cards\. Chance of clearing the rung: about \d+%/);
  expect(await ada.page.locator(".answers .primary").innerText()).toBe("Discard");
  expect(await ada.cards("[aria-pressed=true]")).toContain("2 of hearts");
});

test("a run fits each window, and giving up leaves a summary that Enter does not skip", async () => {
  const ada = await visitor("play?game=ladder&targets=[1,999]&returnsPct=[0,50,100]", desktop);
  await ada.button("key.deal").waitFor();
  await ada.fits("ladder intro");
  await ada.bet(10);
  await ada.page.locator(".held button:enabled").first().click();
  await ada.page.locator(".sum").waitFor();
  await ada.fits("ladder hand");
  await ada.press("Enter");
  await ada.page.locator(".deck button:enabled").first().waitFor();
  await ada.fits("ladder edit");
  ada.page.once("dialog", (dialog) => dialog.accept());
  await ada.press("e");
  await ada.button("key.again").waitFor();
  await ada.page.keyboard.press("Enter");
  await ada.fits("ladder summary");
  expect(await ada.page.locator(".ending b").innerText()).toBe("Run over");
  expect(await ada.balance()).toBe("995");
});
