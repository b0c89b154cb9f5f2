import { join } from "node:path";
import { Action } from "@gen/blackjack/v1/blackjack_pb";
import { describe, test } from "vitest";
import { seatSeven } from "./company";
import { desktop, phone, rig, type Visitor } from "./rig";

// A tour of every screen. It scans each one or, given a folder in SCREENS, photographs it for a person to look at.

const { server, stranger, visitor } = rig();
const folder = process.env.SCREENS;
const sizes = { phone, desktop };
const tours = folder
  ? (["phone", "desktop"] as const).flatMap((size) => ["en", "ko", "ja"].map((locale) => [size, locale] as const))
  : ([
      ["phone", "ko"],
      ["desktop", "en"],
    ] as const);

describe.each(tours)("%s %s", (size, locale) => {
  const options = { ...sizes[size], locale };
  // Where a desktop shows the same elements as a phone, one scan is enough.
  const once = test.runIf(folder || size === "phone");

  async function look(person: Visitor, screen: string): Promise<void> {
    await person.page.locator(".loading").waitFor({ state: "detached" });
    if (folder) await person.page.screenshot({ path: join(folder, `${size}-${locale}-${screen}.png`) });
    else await person.scan(screen);
  }

  async function lookAtSheet(person: Visitor, button: string, screen: string, shows = "dialog"): Promise<void> {
    await person.tap(person.button(button));
    await person.page.locator(shows).first().waitFor();
    await look(person, screen);
    await person.page.keyboard.press("Escape");
    await person.page.locator("dialog").waitFor({ state: "detached" });
  }

  once("a first visit", async () => {
    const ada = await stranger(options);
    await ada.go();
    await ada.button("welcome.enter").waitFor();
    await look(ada, "welcome");
    await ada.giveName("Ada");
    await look(ada, "lobby");
    await lookAtSheet(ada, "app.settings", "settings");
    await lookAtSheet(ada, "invite.label", "invite", ".qr path[d^=M]");
    await ada.go("new");
    await ada.sees(/0\.\d+%/);
    await look(ada, "new");
    await ada.go("history");
    await ada.sees(ada.says("history.none"));
    await look(ada, "history-empty");
    await ada.go("play?table=nowhere");
    await ada.sees(ada.says("reason.table_not_found"));
    await look(ada, "refused");
  });

  once("blackjack", async () => {
    const ada = await visitor("play?preset=vegas&cards=8s+6h+8d+Td+3c+Kh+Qs+7d+9d+As+9c+Jh+Ts+9s+Ad+7h+Kc", options);
    await ada.button("key.deal").waitFor();
    await look(ada, "bet");
    await ada.bet(25);
    await ada.hint();
    await ada.page.locator(".move small").first().waitFor();
    await look(ada, "hint");
    await lookAtSheet(ada, "key.chart", "chart", "td[aria-current]");
    await ada.press("p");
    await ada.press("d");
    await look(ada, "split");
    await ada.press("h");
    await ada.button("key.deal").waitFor();
    await look(ada, "settled");
    await ada.bet(100);
    await ada.bet(100);
    await look(ada, "insurance");
    await ada.press("y");
    await lookAtSheet(ada, "coach.label", "coach", ".plot");
  });

  test("seven seats", async () => {
    const ada = await visitor("", options);
    const table = `${size}-${locale}`;
    const friends = await seatSeven(server, ada, table);
    await look(ada, "seven");
    for (const key of "pss") await ada.press(key);
    await friends[3]?.move(table, Action.STAND);
    await friends[4]?.move(table, Action.DOUBLE);
    await ada.sees(ada.says("felt.doubled"));
    await look(ada, "seven-waiting");
    await friends[5]?.move(table, Action.STAND);
    await ada.button("key.deal").waitFor();
    await look(ada, "seven-settled");
    await ada.go(`watch?table=${table}`);
    await ada.sees(ada.says("screen.watching"));
    await look(ada, "watch");
  });

  test("ladder", async () => {
    const ada = await visitor("play?game=ladder&cards=Ks+Kh+Kd+9s+9c+4d+Qh+2c", options);
    await ada.button("key.deal").waitFor();
    await look(ada, "ladder-bet");
    await ada.bet(10);
    await ada.hint();
    await ada.page.locator(".sum").waitFor();
    await look(ada, "ladder");
    await lookAtSheet(ada, "ladder.tables", "ladder-tables");
    await ada.press("Enter");
    await ada.page.locator("button.cell").first().click();
    await look(ada, "ladder-edit");
  });

  once("a challenge and its record", async () => {
    const ada = await visitor("play?preset=high-roller", options);
    await ada.reachHand();
    await look(ada, "challenge");
    await ada.standPat();
    await ada.go("history");
    await ada.page.locator(".recap .card").first().waitFor();
    await ada.page.locator(".button.good").waitFor();
    await look(ada, "history");
    await ada.page.locator(".button.good").click();
    await ada.page.locator(".shoe-note summary").first().click();
    await look(ada, "fairness");
    await ada.page.keyboard.press("Escape");
    await ada.page.locator(".past").first().click();
    await ada.page.locator(".outcome").waitFor();
    await look(ada, "replay");
  });
});
