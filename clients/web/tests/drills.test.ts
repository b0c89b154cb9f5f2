import { expect, test } from "vitest";
import { rig } from "./rig";

const { visitor } = rig();

test("a counter keeps the count, is corrected, and finds the score kept", async () => {
  const ada = await visitor();
  await ada.page.getByRole("link", { name: ada.says("menu.counting") }).click();
  await ada.sees("A new shoe starts at +0.");
  const tag = (name: string): number => (/^[2-6] /.test(name) ? 1 : /^[7-9] /.test(name) ? 0 : -1);
  const running = (await ada.cards(".cloth")).reduce((sum, name) => sum + tag(name), 0);
  await ada.scan("the running count");
  for (const key of String(running)) await ada.page.keyboard.press(key);
  await ada.button("key.answer").click();
  await ada.sees(/^Right\. From \+0, /);

  for (const digit of "99") await ada.page.getByRole("button", { name: digit, exact: true }).tap();
  await ada.button("key.answer").tap();
  await ada.sees(/^No\. From /);
  await ada.button("key.next").tap();
  await ada.page.reload();
  await ada.sees("0 of 0 right this time, and 1 of 2 in all.");
});

test("indexes and bets follow the player's own system and ramp", async () => {
  const ada = await visitor("drills");
  await ada.page.locator(".cloth").waitFor();
  await ada.page.getByLabel(ada.says("drills.system")).selectOption({ label: "Zen" });
  await ada.sees("Zen: 4 5 6 = +2, 2 3 7 = +1, A = -1, T = -2");

  await ada.button("drill.indexes_title").click();
  await ada.sees(/at a count of .*What is your play/);
  expect(await ada.cards(".cloth")).toHaveLength(3);
  await ada.page.locator(".drills .row .button").first().click();
  await ada.sees(/^(Right|No)\. .* from [-+]\d+, and .* below that/);
  await ada.scan("an index");

  const ramp = ada.page.getByLabel(ada.says("drills.ramp"));
  await ramp.fill("1,x");
  await ramp.press("Enter");
  await ada.sees(/bet 2 is "x"/);
  await ramp.fill("7");
  await ramp.press("Enter");
  await ada.page.locator(".cloth").waitFor();
  await ada.button("drill.bets_title").click();
  await ada.sees("What do you bet?");
  await ada.page.keyboard.press("7");
  await ada.page.locator(".keypad .primary:enabled").waitFor();
  await ada.page.keyboard.press("Enter");
  await ada.sees(/^Right\. .* your ramp bets 7\./);
});
