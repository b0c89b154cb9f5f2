import { Action } from "@gen/blackjack/v1/blackjack_pb";
import { expect, test } from "vitest";
import { rig, Visitor } from "./rig";

const { server, visitor, stranger } = rig();
const resumed = "Your round is just as you left it.";

async function expectSameHand(person: Visitor, cards: string[]): Promise<void> {
  await person.page.locator(".status").getByText(resumed).waitFor();
  await person.button("action.stand").waitFor();
  expect(await person.cards()).toEqual(cards);
}

test("a reload, the back button and a second tab return to the same hand", async () => {
  const ada = await visitor();
  await ada.page.getByRole("link", { name: "Play now" }).click();
  await ada.reachHand();
  const cards = await ada.cards();

  await ada.page.reload();
  await expectSameHand(ada, cards);

  await ada.page.goBack();
  await ada.page.getByRole("link", { name: "Back to your hand" }).click();
  await expectSameHand(ada, cards);

  const tab = new Visitor(await ada.page.context().newPage(), server.url, "en");
  await tab.go("play");
  await expectSameHand(tab, cards);
  await ada.sees("You are now playing this seat in another window.");
  await ada.button("play.here").click();
  await expectSameHand(ada, cards);
  await tab.sees("You are now playing this seat in another window.");

  await ada.press("s");
  await ada.page.locator(".result").waitFor();
  await ada.page.keyboard.press("q");
  await ada.sees("Open tables");
  expect(await ada.page.getByText("Back to your hand").count()).toBe(0);
});

test("a server that is killed and restarted returns to the same hand, and to the lobby", async () => {
  const ada = await visitor("play");
  const bo = await visitor();
  await ada.reachHand();
  const cards = await ada.cards();
  await server.kill();
  await ada.sees("Reconnecting. Your cards and chips are safe.");
  await bo.sees("The server cannot be reached.");
  await ada.scan("reconnecting");
  await server.start();
  await expectSameHand(ada, cards);
  await bo.sees("No table is open.");
});

test("a round that ended while the phone was offline is told", async () => {
  const ada = await visitor("play");
  await ada.reachHand();
  await ada.page.context().setOffline(true);
  await ada.sees("Reconnecting.");
  await server.as(await ada.token()).move("", Action.STAND);
  await ada.page.context().setOffline(false);
  await ada.sees(/Your round ended while you were away\. You (win|lose|break even)/);
});

test("a socket that died unnoticed is replaced, on waking and when an answer is lost", async () => {
  const ada = await stranger();
  let silence = (): void => undefined;
  await ada.page.routeWebSocket(/Play$/, (socket) => {
    socket.connectToServer();
    silence = () => socket.onMessage(() => undefined);
  });
  await ada.page.clock.install();
  await ada.go("play");
  await ada.giveName("Ada");
  await ada.reachHand();
  const cards = await ada.cards();

  silence();
  await ada.page.clock.fastForward(60_000);
  await ada.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expectSameHand(ada, cards);

  silence();
  await ada.page.keyboard.press("h");
  await ada.page.locator(".status").getByText(resumed).waitFor({ state: "detached" });
  await ada.page.clock.fastForward(11_000);
  await expectSameHand(ada, cards);
});
