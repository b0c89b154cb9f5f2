import { test } from "vitest";
import { rig } from "./rig";

const { stranger } = rig();

const beforeAnyWords = "The page did not finish loading.";
const later = "Part of the page did not load.";

test.each([
  ["index-*.js", beforeAnyWords],
  ["libraries-*.js", beforeAnyWords],
  ["en-*.js", beforeAnyWords],
  ["play.page-*.js", later],
  ["blackjack.game-*.js", later],
  ["blackjack-*.css", later],
])("Try again works after %s fails to arrive", async (file, message) => {
  const ada = await stranger();
  await ada.page.route(`**/assets/${file}`, (route) => route.abort());
  await ada.go("play");
  if (message === later) {
    await ada.page.getByLabel(ada.says("welcome.name")).fill("Ada");
    await ada.button("welcome.enter").click();
  }
  await ada.sees(message);
  await ada.page.unrouteAll();
  await ada.button("app.retry").click();
  await ada.button(message === later ? "key.deal" : "welcome.enter").waitFor();
});
