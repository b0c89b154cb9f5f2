import { expect, test } from "vitest";
import { desktop, phone, rig, Visitor } from "./rig";

const { server, visitor } = rig();

/** Types a number and presses Enter, and waits for the mark. */
async function answer(ada: Visitor, number: number): Promise<void> {
  const asked = await ada.page.locator(".cloth").getAttribute("data-asked");
  await ada.page.locator(".keypad").waitFor();
  for (const key of String(number)) await ada.page.keyboard.press(key);
  await ada.page.locator(".keypad .primary:enabled").waitFor();
  await ada.page.keyboard.press("Enter");
  await ada.page.locator(`[data-asked="${asked}"]`).waitFor({ state: "detached" });
}

async function open(ada: Visitor, topic: string): Promise<void> {
  await ada.button(`drills.tab.${topic}`).click();
  await ada.page.locator('[data-asked="0"]').waitFor();
}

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
  await ada.sees("Zen: 4 5 6 = +2, 2 3 7 = +1, A = -1, 10 J Q K = -2");

  await ada.button("drills.tab.indexes").click();
  await ada.sees(/at a count of .*What is your play/);
  expect(await ada.cards(".cloth")).toHaveLength(3);
  await ada.page.locator(".spell .row .button").first().click();
  await ada.sees(/^(Right|No)\. .* from [-+]\d+, and .* below that/);
  await ada.scan("an index");

  const ramp = ada.page.getByLabel(ada.says("drills.ramp"));
  await ramp.fill("1,x");
  await ramp.press("Enter");
  await ada.sees(ada.says("drills.bad_ramp"));
  await ramp.fill("７、７");
  await ramp.press("Enter");
  await ada.page.locator(".cloth").waitFor();
  await ada.button("drills.tab.bets").click();
  await ada.sees("What do you bet?");
  await ada.page.keyboard.press("7");
  await ada.page.locator(".keypad .primary:enabled").waitFor();
  await ada.page.keyboard.press("Enter");
  await ada.sees(/^Right\. .* your ramp bets 7\./);
});

test.each(["KO", "Red 7"])("following the lesson gives %s's true count and bet", async (system) => {
  const ada = await visitor("drills", desktop);
  await ada.page.locator(".cloth").waitFor();
  await ada.page.getByLabel(ada.says("drills.system")).selectOption({ label: system });
  await ada.sees(`${system}: `);
  for (const topic of ["true", "bets"]) {
    await open(ada, topic);
    for (let right = 1; right <= 4; right++) {
      const text = await ada.page.locator(".cloth").innerText();
      const read = (pattern: RegExp): number => Number(pattern.exec(text)?.[1]);
      const left = read(/about (\S+)\./);
      const drift = read(/take (\S+) off/) * (read(/holds (\d+)/) - left);
      const count = Math.floor((read(/Running count: (\S+)\./) - drift) / left);
      const ramp = [...text.matchAll(/([-+]\d+) = (\d+)/g)];
      const step = ramp.findLast(([, from]) => Number(from) <= count) ?? ramp[0];
      await answer(ada, topic === "true" ? count : Number(step?.[2]));
      await ada.sees(`${right} of ${right} right this time`);
    }
  }
});

test("two tabs keep their own drills, and add to one score", async () => {
  const first = await visitor("drills", desktop);
  const second = new Visitor(await first.page.context().newPage(), server.url, "en");
  await second.go("drills");
  for (const tab of [first, second, first, second]) {
    await answer(tab, 99);
    await tab.button("key.next").click();
  }
  await second.sees("0 of 2 right this time, and 0 of 4 in all.");
  await open(second, "bets");
  await answer(first, 99);
  await first.sees("0 of 3 right this time, and 0 of 5 in all.");
});

test("Enter answers after a click on a key, and a second Enter does not skip the correction", async () => {
  const ada = await visitor("drills", desktop);
  await ada.page.locator(".cloth").waitFor();
  await ada.page.clock.install();
  await ada.page.clock.pauseAt(Date.now() + 60_000);
  for (const digit of "92") await ada.page.getByRole("button", { name: digit, exact: true }).click();
  await ada.page.keyboard.press("Enter");
  await ada.sees(/^No\. From /);
  await ada.page.clock.runFor(300);
  await ada.page.keyboard.press("Enter");
  expect(await ada.page.locator(".keypad").count()).toBe(0);
  await ada.page.clock.runFor(1000);
  await ada.page.keyboard.press("Enter");
  await ada.page.locator(".keypad").waitFor();
});

test("a drill that cannot start says why in the player's language, with a button that works", async () => {
  const ada = await visitor("drills", { ...phone, locale: "ja" });
  await open(ada, "true");
  await ada.page.getByLabel(ada.says("drills.running_only")).check();
  expect(await ada.page.getByRole("alert").innerText()).toBe(ada.says("drills.no_true_count"));
  await ada.button("drills.use_true_count").click();
  await ada.page.locator(".cloth").waitFor();
  await ada.page.getByLabel(ada.says("drills.ramp")).fill("600,900");
  await ada.page.keyboard.press("Enter");
  expect(await ada.page.getByRole("alert").innerText()).toBe(ada.says("drills.bad_ramp"));
  await ada.button("drills.usual_ramp").click();
  await ada.page.locator(".cloth").waitFor();
  expect(await ada.page.getByLabel(ada.says("drills.ramp")).inputValue()).toBe("");
});

test.each(["en", "ja", "ko"])("every drill fits a small phone in %s", async (locale) => {
  const ada = await visitor("drills", { ...phone, locale });
  await ada.page.locator(".cloth").waitFor();
  await ada.page.getByLabel(ada.says("drills.system")).selectOption({ label: "Red 7" });
  await ada.page.getByLabel(ada.says("drills.rules")).selectOption({ index: 1 });
  for (const topic of ["strategy", "count", "true", "indexes", "bets"]) {
    await open(ada, topic);
    for (const viewport of [
      { width: 360, height: 548 },
      { width: 390, height: 664 },
    ]) {
      await ada.page.setViewportSize(viewport);
      const misfits = await ada.page.locator(".segments .button, .spell .button").evaluateAll((buttons) => {
        scrollTo(0, 0);
        const misfit = (button: Element): boolean => {
          const { bottom, right } = button.getBoundingClientRect();
          return bottom > innerHeight || right > innerWidth || button.scrollWidth > button.clientWidth;
        };
        return buttons.filter(misfit).map((button) => button.textContent);
      });
      expect.soft(misfits, `${topic} at ${viewport.width}`).toEqual([]);
    }
  }
  await ada.scan("the bets drill");
});
