import { expect, test } from "vitest";
import { rig } from "./rig";

const { visitor } = rig();

test("with both dealer cards shown, the chart is by the dealer's total", async () => {
  const ada = await visitor("play?preset=double-exposure&cards=Ts+Kd+9h+Qc");
  await ada.bet(10);
  await ada.button("action.hit").waitFor();
  await ada.page.keyboard.press("t");
  await ada.sees("Hard 19 against hard 20");
  expect(await ada.page.locator(".chart [aria-current]").innerText()).toBe("H");
});

test("a Spanish chart shows a suited draw, and a rescue", async () => {
  const ada = await visitor("play?preset=spanish-21&cards=7s+4d+8s+9c");
  await ada.bet(10);
  await ada.button("action.hit").waitFor();
  await ada.page.keyboard.press("t");
  await ada.sees("Hard 15 against 4, with a bonus draw in spades");
  expect(await ada.page.locator(".chart [aria-current]").innerText()).toBe("H");
  expect(await ada.page.locator(".legend").innerText()).toContain("rescue");
});
