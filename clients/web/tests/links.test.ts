import { expect, test } from "vitest";
import { rig } from "./rig";

const { visitor } = rig();

const broken = "app.bad_link";
const refused = "reason.bad_request";

// Each parameter that a page reads is here, with a value that is malformed or names nothing.
const links = {
  nowhere: "app.no_page",
  "play?table=gone": "reason.table_not_found",
  "play?table=%00%3Cb%3E": refused,
  "play?match=gone": "reason.match_not_found",
  "play?game=chess": broken,
  "play?seed=abc": broken,
  "play?seed=-1": broken,
  "play?seed=1.5": broken,
  [`play?seed=${2n ** 64n}`]: broken,
  "play?cards=Zz": "ladder.refused.notation",
  "play?dekcs=2": broken,
  "play?decks=abc": broken,
  "play?sideBets=[": broken,
  "play?decks=99": "reason.bad_rules",
  "play?preset=vegas&holeCard=HOLE_CARD_NONE&surrender=SURRENDER_LATE": "reason.bad_rules",
  "play?game=summit&deck=nothing": "reason.bad_rules",
  "watch?table=gone": "reason.table_not_found",
  "watch?table=": broken,
  "watch?match=gone&heat=abc": "reason.match_not_found",
  "match?name=gone": "reason.match_not_found",
  "league?name=gone": "reason.league_not_found",
  "league?name=gone&member=x": "reason.league_not_found",
  "queue?league=gone&rematch=1": "reason.match_not_found",
  "replay?match=gone": "reason.match_not_found",
  "replay?wager=x": "history.not_found",
  "replay?wager=x&from=abc": refused,
  "link?token=abc": "sign_in.link_over",
};

test("a link that leads nowhere says why in the player's words, and offers only a way out that works", async () => {
  const ada = await visitor();
  for (const [fragment, id] of Object.entries(links)) {
    await ada.go(fragment);
    const notice = ada.page.locator(".notice:has([role=alert])");
    expect.soft(await notice.getByRole("alert").innerText(), fragment).toBe(ada.says(id));
    expect.soft(await ada.button("app.retry").count(), fragment).toBe(0);
    await notice.getByRole("link").last().click();
    await ada.sees("Hello, Ada");
  }
});
