import { readFileSync } from "node:fs";
import { Reason } from "feltwire";
import { expect, test } from "vitest";
import { phone, rig } from "./rig";
import { blackjack, standRounds } from "./rounds";

const { server, stranger, visitor } = rig();

const lowAce = blackjack({ preset: "low-ace" }); // Standing at once is often a mistake there.

test("a player is renamed, linked to a second device, exported and deleted", async () => {
  const ada = await visitor("account");
  await standRounds(server.as(await ada.token()), lowAce, 2);
  await ada.page.getByLabel(ada.says("welcome.name")).fill(" <i>Ada L ");
  await ada.button("players.save").click();
  await ada.sees(/Saved\. .* you are shown as <i>Ada L#\w{4}\./);
  await ada.scan("account");
  await ada.button("lobby.link").click();
  const code = await ada.page.locator(".link-code").innerText();
  await ada.page.locator(".qr path[d^=M]").waitFor();
  await ada.scan("link code");
  expect(await ada.page.getByLabel("Link", { exact: true }).inputValue()).toBe(`${server.url}#link?code=${code}`);

  const tablet = await stranger({ ...phone, locale: "ko" });
  const registrations: string[] = [];
  tablet.page.on("request", (request) => request.url().endsWith("/Register") && registrations.push(request.url()));
  await tablet.go("account");
  const entry = tablet.page.getByRole("link", { name: tablet.says("players.have_code") });
  await entry.waitFor();
  await tablet.scan("welcome");
  await entry.click();
  await tablet.page.getByLabel(tablet.says("players.code")).fill("0000-0000");
  await tablet.button("players.sign_in").click();
  await tablet.sees(tablet.says("reason.bad_code"));
  await tablet.scan("enter a code");
  await tablet.page.getByLabel(tablet.says("players.code")).fill(code.toLowerCase());
  await tablet.button("players.sign_in").click();
  await tablet.sees(/<i>Ada L#/);
  await tablet.sees(tablet.says("players.first_device"));
  await tablet.scan("devices");
  expect(registrations).toEqual([]);

  await ada.sees("The device is linked.");
  await ada.page.keyboard.press("Escape");
  ada.page.once("dialog", (dialog) => dialog.accept());
  await ada.page.getByRole("button", { name: "Sign out" }).last().click();
  await ada.sees(ada.says("players.only_device"));
  await tablet.page.reload();
  await entry.waitFor();

  const [download] = await Promise.all([ada.page.waitForEvent("download"), ada.button("players.export").click()]);
  const data = JSON.parse(readFileSync(await download.path(), "utf8"));
  expect([data.player.name, data.devices.length, data.stats.rounds, data.history.length]).toEqual([
    "<i>Ada L",
    1,
    "2",
    2,
  ]);

  const token = await ada.token();
  await ada.button("players.delete").click();
  await ada.scan("delete");
  await ada.button("players.delete_sure").click();
  await ada.button("welcome.enter").waitFor();
  await ada.giveName("Anew");
  expect(await ada.balance()).toBe("1,000");
  await expect(server.as(token).dealer.getPlayer({})).rejects.toMatchObject({ reason: Reason.BAD_TOKEN });
});

test("a scanned code warns a browser that has a player, and waits to be asked", async () => {
  const { code } = await (await server.friend("Grace")).dealer.createLinkCode({});
  const ada = await visitor();
  await ada.go(`link?code=${code}`);
  await ada.sees(/This signs out Ada#\w{4}, who has 1,000 chips/);
  await ada.button("players.sign_in").click();
  await ada.sees("Hello, Grace");
  expect(ada.page.url()).not.toContain(code);
  await ada.scan("lobby");
});

test("stats lead to a drill, and boards mark the player's own line", async () => {
  const ada = await visitor("stats");
  await ada.sees(ada.says("stats.none"));
  const me = server.as(await ada.token());
  await Promise.all([standRounds(me, lowAce, 50), standRounds(await server.friend("Ada"), lowAce, 50)]);
  await ada.page.reload();
  await ada.sees(/^50 rounds, result/);
  await ada.scan("stats");

  const [, situation = ""] =
    /^(.*): Hit, not Stand/.exec(await ada.page.locator(".costly li").first().innerText()) ?? [];
  await ada.button("key.drill").click();
  await ada.sees(`${situation}. What is your play?`);
  expect(await ada.cards(".cloth")).toHaveLength(3);
  const play = async (action: string): Promise<void> => {
    const asked = await ada.page.locator(".cloth").getAttribute("data-asked");
    await ada.button(`action.${action}`).click();
    await ada.page.locator(`[data-asked="${asked}"]`).waitFor({ state: "detached" });
  };
  await play("stand");
  await ada.sees(`No. ${situation}: Hit, not Stand.`);
  await ada.sees(`${situation}: 6 more right answers to go.`);
  await ada.scan("drill");
  await ada.button("key.next").click();
  for (let answers = 0; answers < 12; answers++) await play("hit"); // a neighbour, then the habit
  await ada.sees(ada.says("drill.habit_done"));

  await ada.go("boards");
  await ada.sees("Lower is better.");
  const { player } = await me.dealer.getPlayer({});
  expect(await ada.page.locator("tr[aria-current] th").innerText()).toContain(`Ada#${player?.tag}`);
  expect(await ada.page.locator("tbody tr").count()).toBe(2);
  const monday = new Date(Date.now() - ((new Date().getUTCDay() + 6) % 7) * 86_400_000);
  await ada.sees(`Week of ${monday.toLocaleDateString("en", { month: "short", day: "numeric", timeZone: "UTC" })}`);
  await ada.scan("boards");
  await ada.button("key.earlier").click();
  await ada.sees("Nobody has a rank yet");
  await ada.button("board.all_time").click();
  await ada.page.locator("tr[aria-current]").waitFor();
  await ada.button("lobby.bots").click();
  await ada.sees("Nobody has a rank yet");
});

test("a browser that another device signs out can start again as somebody new", async () => {
  const ada = await visitor("account");
  const first = await ada.token();
  const { code } = await server.as(first).dealer.createLinkCode({});
  const token = "the-token-of-a-second-device-1234";
  await server.as("").dealer.redeemLinkCode({ code, token });
  const { dealer } = server.as(token);
  const { devices } = await dealer.listDevices({});
  await dealer.signOutDevice({ id: devices.find(({ current }) => !current)?.id });
  await ada.go();
  await ada.giveName("Anew");
  await ada.sees("Hello, Anew");
  expect(await ada.token()).not.toBe(first);
});
