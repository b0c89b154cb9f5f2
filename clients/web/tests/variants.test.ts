import { expect, test } from "vitest";
import { rig } from "./rig";

const { visitor } = rig();

test("free bets lie on their hands, and cost nothing", async () => {
  const ada = await visitor("play?preset=free-bet&cards=8s+Td+8h+9c+3d+Ks+7h");
  await ada.bet(10);
  await ada.sees("A split is free.");
  await ada.press("p");
  await ada.page.getByRole("button", { name: "Double (free)" }).waitFor();
  await ada.scan("a free split");
  await ada.press("d");
  await expect.poll(() => ada.page.locator(".free-bet").allInnerTexts()).toEqual(["Free bet 10", "Free bet 10"]);
  expect(await ada.balance()).toBe("990");
  await ada.press("s");
  await ada.sees("Loses to 19, free bet taken back.");
  await ada.sees("You win 20.");
  await ada.scan("free bets settled");
});

test("Spanish 21 pays a bonus, and offers a rescue", async () => {
  const ada = await visitor("play?preset=spanish-21&cards=6s+Kd+7s+9c+8s+6d+Kd+5h+9c+2s");
  await ada.bet(10);
  await ada.press("h");
  await ada.sees("You: Spade bonus 3:1, won 30.");
  await ada.scan("a bonus");
  await ada.bet(10);
  await ada.press("d");
  await ada.button("action.rescue").waitFor();
  await ada.scan("a rescue");
  await ada.press("r");
  await ada.sees("You: Rescued, lost 10.");
  await ada.button("play.rules").click();
  await ada.page.locator(".rules").getByText("3:1 in spades").waitFor();
  await ada.scan("Spanish rules");
});

test("Double Exposure shows both dealer cards, and a tie loses", async () => {
  const ada = await visitor("play?preset=double-exposure&cards=Ts+Ad+8h+7c");
  await ada.bet(10);
  await ada.sees("You have 18 against the dealer's soft 18.");
  expect(await ada.cards(".dealer")).toEqual(["ace of diamonds", "7 of clubs"]);
  await ada.scan("a shown hole card");
  await ada.press("s");
  await ada.sees("You: Tie loses, lost 10.");
});

test("the form hides moot rules, and will not pick one that contradicts another", async () => {
  const ada = await visitor("new?solo=1");
  await ada.page.getByRole("radio", { name: /^Spanish 21/ }).check();
  await ada.page.getByText("Change the rules").click();
  const playOn = ada.page.getByRole("checkbox", { name: /^Play on after a double/ });
  await ada.sees("Not with: Rescue after a double");
  expect(await playOn.isDisabled()).toBe(true);
  expect(await ada.page.getByRole("option", { name: /^No hole card/ }).isDisabled()).toBe(true);
  await ada.scan("contradictory rules");
  await ada.page.getByRole("checkbox", { name: /^Rescue after/ }).uncheck();
  await playOn.check();
  await ada.page.getByRole("combobox", { name: "Double" }).selectOption("No doubling");
  await playOn.waitFor({ state: "detached" });
  await ada.page.locator("summary").getByText("Side bets").click();
  await ada.page.getByRole("checkbox", { name: /^Lucky/ }).check();
  await ada.button("new.sit").click();
  await ada.page.getByRole("button", { name: /^Lucky/ }).waitFor();
  await ada.sees(/No doubling.*Lucky: suited 7-7-7 200 to 1/);
});
