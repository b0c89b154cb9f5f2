import { Action } from "@gen/blackjack/v1/blackjack_pb";
import { expect, test } from "vitest";
import { seatSeven } from "./company";
import { rig, type Visitor } from "./rig";
import { cards } from "./server";

// Blackjack's screens at their fullest, in every window and language.

const { server, visitor } = rig();

async function fitsResult(person: Visitor, screen: string): Promise<void> {
  await person.page.locator(".dock:has(.result) [data-turn]").waitFor();
  await person.fits(screen);
}

test("side bets, insurance and four hands fit", async () => {
  const deal = "8s+Ad+8s+6c+8h+8d+3c+Kh+2s+2d+Ac+4h+Ks+As+9c+Js+7d";
  const ada = await visitor(`play?preset=side-bets&cards=${deal}`);
  await ada.button("coach.label").click();
  await ada.page.getByLabel(ada.says("coach.speak")).check();
  await ada.button("app.close").click();
  for (const spot of await ada.page.locator(".spot").all()) await spot.click();
  await ada.fits("side bets");
  await ada.bet(125);
  for (const key of "ypppdhhs") await ada.press(key);
  await ada.fits("four hands");
  for (const key of "ss") await ada.press(key);
  await fitsResult(ada, "four results");
  await ada.bet(25);
  await fitsResult(ada, "blackjack");
});

test("free bets and a hint fit", async () => {
  const ada = await visitor("play?preset=free-bet&cards=8s+Td+8h+9c+8d+3d+Ks+2h+Qh+7h");
  await ada.bet(100);
  await ada.hint();
  await ada.page.locator(".move small").first().waitFor();
  await ada.fits("hint");
  for (const key of "ppdds") await ada.press(key);
  await fitsResult(ada, "free bets");
});

test("a challenge's summary fits", async () => {
  const ada = await visitor("play?bankrollCents=15000&goalCents=20000&cards=Ks+Ad+Th+Kc+Ts+9h+Kd+8c");
  await ada.bet(50);
  await ada.press("y");
  await ada.bet(100);
  await ada.press("s");
  await fitsResult(ada, "summary");
});

test("seven seats fit", async () => {
  const ada = await visitor();
  const friends = await seatSeven(server, ada, "seven");
  await ada.press("p");
  await ada.fits("seven");
  for (const key of "ss") await ada.press(key);
  for (const friend of friends.slice(3)) await friend.move("seven", Action.STAND);
  await fitsResult(ada, "seven results");
});

test("seven seats fit with side bets too", async () => {
  const friends = await Promise.all([1, 2, 3, 4, 5, 6].map((n) => server.friend(`Player ${n}`)));
  await friends[0]?.open("sides", {
    rules: { game: { case: "blackjack", value: { preset: "side-bets" } } },
    practice: { balanceCents: 100_000n, cards: cards("9s Ks Kh Kd Kc Qs Qh 7d 9s Js Jh Jd Jc Qd Qc Tc") },
  });
  const ada = await visitor("play?table=sides");
  await ada.page.locator(".spot").first().click();
  for (const friend of friends) await friend.sit("sides");
  await Promise.all(friends.map((friend) => friend.bet("sides", 10)));
  await ada.bet(10);
  await ada.press("s");
  for (const friend of friends) await friend.move("sides", Action.STAND);
  await fitsResult(ada, "seven with side bets");
});

test("a match shows every rival's stack", async () => {
  const friends = await Promise.all([1, 2, 3, 4, 5, 6].map((n) => server.friend(`Rival ${n}`)));
  const ada = await visitor();
  const terms = { players: 7, rounds: 5, clock: { seconds: 600n } };
  await friends[0]?.dealer.createMatch({ name: "cup", terms });
  for (const entrant of [server.as(await ada.token()), ...friends]) await entrant.dealer.enterMatch({ name: "cup" });
  await ada.go("play?match=cup");
  await expect.poll(() => ada.page.locator(".rival").count()).toBe(6);
  await ada.fits("match");
});

test("a phone on its side keeps everything clear of its notch", async () => {
  const [width, height, notch] = [844, 340, 47];
  const ada = await visitor("play?practice");
  await ada.page.setViewportSize({ width, height });
  const device = await ada.page.context().newCDPSession(ada.page);
  await device.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: notch, right: notch, bottom: 21 } });
  await ada.button("key.deal").waitFor();
  for (const control of await ada.page.locator("button, a, input, .felt").all()) {
    const box = await control.evaluate((element) => element.getBoundingClientRect().toJSON());
    expect(box.left).toBeGreaterThanOrEqual(notch);
    expect(box.right).toBeLessThanOrEqual(width - notch);
    expect(box.bottom).toBeLessThanOrEqual(height - 21);
  }
});
