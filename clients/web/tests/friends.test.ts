import { expect, test, vi } from "vitest";
import { desktop, phone, rig, type Visitor } from "./rig";
import { cards } from "./server";

const invite = "come-in-friend";
const { server, stranger } = rig(["--invite", invite]);

async function arrive(name: string, fragment: string, options: object = phone, code = invite): Promise<Visitor> {
  const person = await stranger(options);
  await person.go(`${fragment}${fragment.includes("?") ? "&" : "?"}invite=${code}`);
  await person.giveName(name);
  person.page.on("dialog", (question) => question.accept());
  return person;
}

async function say(person: Visitor, text: string): Promise<void> {
  await person.page.getByLabel(person.says("talking.message")).fill(text);
  await person.page.keyboard.press("Enter");
}

const hears = (person: Visitor, text: string): Promise<void> =>
  person.page.locator(".heard").getByText(text).first().waitFor();

const inDock = (person: Visitor, id: string) => person.page.locator(".dock").getByText(person.says(id));

test("a host waits for friends, deals early and removes one, on either of their devices", async () => {
  const ada = await arrive("Ada", "new");
  await (await server.friend("Stranger", invite)).open("taken");
  await ada.page.getByLabel(ada.says("tables.name")).fill("Taken");
  await ada.button("new.open").click();
  await ada.sees(ada.says("company.name_taken"));
  await ada.page.getByLabel(ada.says("tables.name")).fill(" Ada's Friday Night ");
  await ada.page.getByLabel(ada.says("new.clock")).selectOption("120 seconds");
  await ada.button("new.open").click();
  await ada.page.getByRole("heading", { name: "Ada's Friday Night" }).waitFor();
  await inDock(ada, "company.alone").waitFor();
  expect(await ada.page.getByRole("timer").count()).toBe(0);
  await ada.fits("host alone");

  const table = "adas-friday-night";
  const bo = await arrive("Bo", `play?table=${table}`, desktop);
  await ada.page.getByRole("timer").waitFor();
  await bo.page.locator(".felt").getByRole("img", { name: "Host" }).waitFor();
  expect(await bo.button("company.pause").count()).toBe(0);
  await (await server.friend("Maximiliana Featherstonehaugh", invite)).sit(table);

  const laptop = await stranger(desktop);
  laptop.page.on("dialog", (question) => question.accept());
  await laptop.go(`link?code=${(await server.as(await ada.token()).dealer.createLinkCode({})).code}`);
  await laptop.button("players.sign_in").click();
  await laptop.page.getByRole("link", { name: "Watch: Ada's Friday Night" }).click();
  await bo.sees("1 watching");
  await laptop.button("company.pause").click();
  await inDock(bo, "company.host_paused").waitFor();
  await ada.bet(10);
  await ada.button("company.deal_now").waitFor();
  await ada.fits("host paused");
  await ada.tap(ada.button("company.deal_now"));
  await bo.sees(bo.says("missed.dealt_early"));
  await ada.standPat();
  await bo.page.locator(".people li", { hasText: "Ada" }).getByText("1 round").waitFor();
  const net = Number((await ada.balance()).replace(",", "")) - 1000;
  expect(Number((await bo.page.locator(".people b").innerText()).replace("−", "-"))).toBe(net);

  await bo.press("o");
  await bo.tap(bo.button("company.deal_me_in"));
  await bo.bet(25);
  await ada.button("company.people").click();
  for (const name of ["Mina", "Kenji", "하늘", "Theo"]) await (await server.friend(name, invite)).sit(table);
  await ada.page.getByRole("button", { name: "Remove Theo" }).waitFor();
  await ada.scan("people");
  await ada.fits("people");
  await laptop.fits("host watching seven");
  await ada.page.getByRole("button", { name: "Remove Bo" }).click();
  await bo.sees(bo.says("reason.removed"));
  expect((await server.as(await bo.token()).dealer.getPlayer({})).balanceCents).toBe(1000_00n);
  await laptop.button("play.close").click();
  await ada.sees(ada.says("reason.table_closed"));
});

test("a player who keeps the table waiting is told, and comes back", async () => {
  const rosa = await server.friend("Rosa", invite);
  const practice = { balanceCents: 100_000n, cards: cards("As 9d Kh 9c ".repeat(3).trim()) };
  await rosa.open("brisk", { bettingWindow: { seconds: 1n }, turnClock: { seconds: 600n }, practice });
  const ada = await arrive("Ada", "play?table=brisk");
  await inDock(ada, "company.alone").waitFor();
  // On a busy machine a bet may miss its one-second window, and is then made again.
  for (let round = 0; round < 3; round++) await vi.waitFor(() => rosa.bet("brisk", 10), { timeout: 60_000 });
  await ada.sees("Round 3.");
  await rosa.dealer.controlTable({ name: "brisk", action: { case: "paused", value: true } });
  await inDock(ada, "company.you_are_away").waitFor();
  await ada.sees(ada.says("missed.betting_closed"));
  await ada.fits("away");
  await ada.bet(10);
  await inDock(ada, "company.you_are_away").waitFor({ state: "detached" });
});

test("chat is counted while closed, leaves the buttons in reach, and keeps a refused message", async () => {
  const host = await server.friend("Host", invite);
  await host.open("talk", { practice: { balanceCents: 100_000n, cards: cards("Ts 9d 8h 9c") } });
  const ada = await arrive("Ada", "play?table=talk");
  const twin = await arrive("Ada", "play?table=talk", { ...desktop, locale: "ja" });
  await ada.button("key.chat").waitFor();
  await say(twin, '<img src=x onerror="alert(1)"> good luck, everybody');
  await twin.button("reaction.hello").click();
  await ada.sees("2 unread");
  await ada.scan("unread");
  await ada.button("key.chat").click();
  await hears(ada, "<img src=x");
  expect(await ada.page.locator("img, .unread").count()).toBe(0);
  await ada.button("reaction.nice").click();
  await hears(twin, twin.says("reaction.nice"));
  await twin.scan("side panel");
  await ada.fits("chat");

  await twin.page.getByRole("link", { name: twin.says("key.leave") }).click();
  await ada.sees(/^Ada#\w{4} leaves/);
  await ada.button("key.mute").click();
  await ada.page.getByLabel(/^Mute Ada/).check();
  await ada.button("company.done").click();
  await hears(ada, ada.says("reaction.nice"));
  expect(await ada.page.locator(".heard").innerText()).not.toContain("good luck");

  const box = ada.page.getByLabel(ada.says("talking.message"));
  let sent = 0;
  do {
    await say(ada, `message ${++sent}`);
    await ada.page
      .locator(".heard")
      .getByText(new RegExp(`message ${sent}$|too fast`))
      .waitFor();
  } while (!(await ada.page.getByText(ada.says("talking.too_fast")).count()));
  expect(await box.inputValue()).toBe(`message ${sent}`);

  await ada.button("key.deal").click();
  await ada.button("action.stand").waitFor();
  await box.waitFor({ state: "detached" }); // The chat makes way for the cards.
  await ada.button("key.chat").click();
  expect(await box.inputValue()).toBe(`message ${sent}`);
});

test("Invite passes on only an invite that admits newcomers", async () => {
  const linkOf = async (person: Visitor): Promise<string> => {
    await person.button("invite.label").click();
    const url = await person.page.getByRole("textbox", { name: "Link" }).inputValue();
    await person.scan("invite");
    return url;
  };
  const guest = await arrive("Guest", "lobby", phone, (await server.admin("invite", "guest")).trim());
  expect(await linkOf(guest)).toBe(server.url);
  await guest.sees(guest.says("company.members_only"));

  const ada = await arrive("Ada", "lobby");
  expect(await linkOf(ada)).toContain(invite);
  await ada.button("app.close").click();
  await server.friend("Troll", invite);
  expect(await server.admin("ban", "Troll")).toContain("has been replaced");
  expect(await linkOf(ada)).toBe(server.url);
});
