import { expect, test } from "vitest";
import { desktop, phone, rig } from "./rig";

const invite = "come-in-friend";
const { server, visitor, stranger } = rig(["--invite", invite]);
const budgetKiB = 150;

test.each(["en", "ko", "ja"])(`the first hand in %s takes under ${budgetKiB} KiB`, async (locale) => {
  const ada = await stranger({ ...phone, locale });
  const sizes: Promise<number>[] = [];
  ada.page.on("request", (request) => sizes.push(request.sizes().then((size) => size.responseBodySize)));
  await ada.go(`invite=${invite}`);
  await ada.giveName("Ada");
  await ada.page.getByRole("link", { name: ada.says("lobby.play_now") }).click();
  await ada.bet(10);
  await ada.page.locator(".mine .card").first().waitFor();
  await ada.page.evaluate(() => document.fonts.ready.then(() => undefined));
  const kib = (await Promise.all(sizes)).reduce((sum, size) => sum + size) / 1024;
  console.log(`${locale}: ${kib.toFixed(1)} KiB in ${sizes.length} requests`);
  expect(kib).toBeLessThan(budgetKiB);
});

test("a host opens a table with rules of their own, and its link deals a friend in", async () => {
  const ada = await visitor(`invite=${invite}`, desktop);
  expect(ada.page.url()).not.toContain(invite);
  await ada.page.getByRole("link", { name: "New table" }).click();
  await ada.sees("the house keeps 0.403% of each bet");
  await ada.page.getByText("Change the rules").click();
  await ada.page.getByRole("combobox", { name: "Blackjack pays" }).selectOption("6:5");
  await ada.sees(/the house keeps 1\.7\d\d% of each bet/);
  await ada.page.getByLabel("Name of the new table").fill("friday");
  await ada.page.getByLabel("Time to act").selectOption("120 seconds");
  await ada.button("new.open").click();
  await ada.sees("Blackjack pays 6:5");
  await ada.button("invite.label").click();
  const url = await ada.page.getByRole("textbox", { name: "Link" }).inputValue();
  await ada.button("app.close").click();

  const bo = await stranger();
  await bo.page.goto(url);
  await bo.sees("A seat is waiting at friday.");
  await bo.giveName("Bo");
  await ada.sees("Bo sits down.");
  await ada.press("o");
  await bo.bet(7);
  await bo.standPat();
  await ada.sees(/^Bo: .*(won|lost|returned)/);

  await bo.page.getByRole("link", { name: "Leave" }).click();
  await ada.sees("Bo leaves.");
  await bo.page.getByRole("img", { name: "1 of 7 seats taken" }).waitFor();
  await bo.scan("lobby with a table");
  await bo.page.getByRole("link", { name: "History" }).click();
  await bo.page.locator(".past").click();
  await bo.page.getByRole("slider").fill("1");
  await expect.poll(async () => (await bo.cards()).length).toBe(1);

  ada.page.on("dialog", (question) => question.accept());
  await ada.button("play.close").click();
  await ada.sees("The table has closed.");
});

test("a wrong invite is refused, and the right one can be typed", async () => {
  const ada = await stranger();
  await ada.go("invite=stale");
  await ada.page.getByLabel("Your name").fill("Ada");
  await ada.button("welcome.enter").click();
  await ada.sees("You need a valid invite to play here.");
  await ada.page.getByLabel("Invite code").fill(` ${invite} `);
  await ada.giveName("Ada");
  await ada.sees("Hello, Ada");
});

test("a table may have no hints, and the language chosen is kept", async () => {
  await (await server.friend("Host", invite)).open("quiet", { noAdvice: true });
  const ada = await visitor(`play?table=quiet&invite=${invite}`);
  await ada.button("key.deal").waitFor();
  expect(await ada.button("key.hint").count()).toBe(0);
  await ada.go();
  await ada.button("app.settings").click();
  await ada.page.getByRole("button", { name: "日本語" }).click();
  await ada.sees("サウンド");
  await ada.page.reload();
  await ada.sees("ようこそ、Adaさん");
  expect(await ada.page.locator("html").getAttribute("lang")).toBe("ja");
});
