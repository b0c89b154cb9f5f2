import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { Server } from "./server";
import { WebKit } from "./webkit";

const run = promisify(execFile);

/** Builds a stand-in for the release before. Its client is not minified, so none of its scripts suits the present ones. */
async function buildEarlierRelease(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "feltwire-earlier-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [dist, overlay, binary] = [join(folder, "dist"), join(folder, "overlay.json"), join(folder, "feltwire")];
  await run("vite", ["build", "--logLevel=error", "--minify=false", `--outDir=${dist}`]);
  const files = ["index.html", ...readdirSync(join(dist, "assets")).map((name) => join("assets", name))];
  const Replace = Object.fromEntries(files.map((file) => [resolve("dist", file), join(dist, file)]));
  writeFileSync(overlay, JSON.stringify({ Replace }));
  await run("go", ["build", "-overlay", overlay, "-o", binary, "../../cmd/feltwire"]);
  return binary;
}

const open = (answer: string): string => `.answers:enabled:not([data-guarded]) ${answer}`;
const [deal, stand, decline] = [open(".primary"), open(".move-2"), open(".move-8")];

/** Bets until there is a hand to play, since a blackjack ends a round at once. */
async function reachHand(safari: WebKit): Promise<void> {
  await expect
    .poll(async () => {
      await safari.clickIfShown(`${deal}, ${decline}`);
      return safari.read(stand);
    })
    .toHaveLength(1);
}

test("WebKit plays a hand across an upgrade, and gets over a script that failed", async () => {
  const server = new Server();
  onTestFinished(() => server.remove());
  await server.start(await buildEarlierRelease());
  const safari = await WebKit.open();
  await safari.go(`${server.url}#play`);
  await safari.type(".welcome input", "Ada");
  await safari.click(".welcome .primary");
  await reachHand(safari);
  const cards = (): Promise<string[]> => safari.read(".felt .card", "ariaLabel");
  await expect.poll(cards).toHaveLength(4);
  const dealt = await cards();
  const scripts = await safari.read("script[type=module]", "src");

  await server.kill();
  await server.start();
  await safari.reload();
  await safari.find(stand);
  expect(await safari.read("script[type=module]", "src")).not.toEqual(scripts);
  expect(await cards()).toEqual(dealt);
  await safari.click(stand);
  await safari.find(deal);
  expect((await safari.read(".result")).join()).toMatch(/^You (win|lose|break even)/);
  if (process.env.SCREENS) writeFileSync(join(process.env.SCREENS, "webkit.png"), await safari.screenshot());

  await server.kill();
  await safari.go(`${server.url}#stats`);
  await safari.find(".notice button");
  await server.start();
  await safari.click(".notice button");
  await expect.poll(() => safari.read("h1")).toEqual(["Stats"]);
});
