import { readFileSync } from "node:fs";
import { join } from "node:path";
import type Axe from "axe-core";
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { readCatalogue } from "../plugins/catalogues";
import { findMisfits, viewports } from "./fit";
import { Server, setting } from "./server";

export const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
export const desktop = { viewport: { width: 1280, height: 800 } };

const axeSource = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

/** In a page that has been scanned. */
declare const axe: typeof Axe;

/** One person's browser, driven as they would drive it: by what the controls say. */
export class Visitor {
  private readonly words;

  constructor(
    readonly page: Page,
    private readonly url: string,
    private readonly language: string,
  ) {
    this.words = readCatalogue(language);
  }

  /** Returns a message with no blanks, in the visitor's language. */
  says(id: string): string {
    return String(this.words[id]);
  }

  async go(fragment = ""): Promise<void> {
    await this.page.goto(`${this.url}#${fragment}`);
  }

  async giveName(name: string): Promise<void> {
    await this.page.getByLabel(this.says("welcome.name")).fill(name);
    await this.button("welcome.enter").click();
    await this.page.locator(".bar").waitFor();
  }

  button(id: string): Locator {
    return this.page.getByRole("button", { name: this.says(id) }).first();
  }

  /** Waits for some text to be shown, or to be told to a screen reader. */
  async sees(text: string | RegExp): Promise<void> {
    await this.page.getByText(text).first().waitFor({ state: "attached" });
  }

  /** Does something that answers the open prompt, and waits for that prompt to close. */
  async answer(act: () => Promise<void>): Promise<void> {
    const turn = await this.page.locator("[data-turn]").getAttribute("data-turn");
    await act();
    await this.page.locator(`[data-turn="${turn}"]`).waitFor({ state: "detached" });
  }

  press(key: string): Promise<void> {
    return this.answer(() => this.page.keyboard.press(key));
  }

  /** Clicks a control once the page would no longer take that for the second half of a double tap. */
  async tap(control: Locator): Promise<void> {
    await control.waitFor();
    await this.page.locator("[data-guarded]").waitFor({ state: "detached" });
    await control.click();
  }

  async bet(chips: number): Promise<void> {
    await this.page.getByLabel(this.says("screen.bet")).fill(String(chips));
    await this.press("Enter");
  }

  /** Asks for a hint by its key, once there is a question. */
  async hint(): Promise<void> {
    await this.page.locator('[aria-keyshortcuts="?"]:enabled').waitFor();
    await this.page.keyboard.press("?");
  }

  /** Declines and stands until the round is over. */
  async standPat(): Promise<void> {
    await this.page.locator("[data-turn]").waitFor();
    while (await this.page.locator(".moves").count()) {
      await this.press((await this.button("action.continue").count()) ? "c" : "n");
      await this.page.locator("[data-turn]").waitFor();
    }
  }

  /** Bets at a staked table until a hand has to be played, with no insurance to answer first. */
  async reachHand(): Promise<void> {
    for (;;) {
      await this.bet(10);
      await this.page.locator("[data-turn]").waitFor();
      if (await this.button("action.stand").count()) return;
      await this.standPat();
    }
  }

  /** Names the cards within a part of the page. */
  cards(within = ".felt"): Promise<string[]> {
    return this.page.locator(`${within} .card`).evaluateAll((all) => all.map((card) => card.ariaLabel ?? ""));
  }

  token(): Promise<string> {
    return this.page.evaluate(() => String(Object.values(JSON.parse(localStorage["feltwire.tokens"]))[0]));
  }

  balance(): Promise<string> {
    return this.page.locator(".purse b").innerText();
  }

  /** Fails on any fault that axe finds, on a missing message, and on a page wider than its window. */
  async scan(screen: string): Promise<void> {
    if (process.env.SCREENS) return this.photograph(process.env.SCREENS, screen);
    if (await this.page.evaluate(() => typeof axe === "undefined")) await this.page.evaluate(axeSource);
    const faults = await this.page.evaluate(async () => {
      const { violations } = await axe.run({ resultTypes: ["violations"] });
      return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
    });
    expect.soft(faults, screen).toEqual([]);
    expect.soft(await this.page.locator("body").textContent(), screen).not.toMatch(/!!\S+!!|\{\.\w+\}/);
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, screen).toBeLessThanOrEqual(this.page.viewportSize()?.width ?? 0);
  }

  /** Fails if anything on a screen is clipped or covered, in any of the viewports or languages. */
  async fits(screen: string): Promise<void> {
    const own = this.page.viewportSize() ?? phone.viewport;
    // The visitor's own language comes last, so that the page is left in it.
    for (const language of [...["en", "ja", "ko"].filter((code) => code !== this.language), this.language]) {
      await this.speak(language);
      for (const [size, viewport] of Object.entries(viewports)) {
        await this.page.setViewportSize(viewport);
        expect.soft(await this.page.evaluate(findMisfits), `${screen}, ${size}, ${language}`).toEqual([]);
        const file = `${size}-${language}-${screen.replaceAll(" ", "-")}.png`;
        if (process.env.SCREENS) await this.page.screenshot({ path: join(process.env.SCREENS, file) });
      }
    }
    await this.page.setViewportSize(own);
  }

  /** Changes the language in Settings. The clicks are the page's own, so they work from behind another sheet. */
  private async speak(language: string): Promise<void> {
    await this.page.locator(".bar > button").last().dispatchEvent("click");
    const settings = this.page.locator(".bar dialog");
    await settings.locator(`[lang=${language}]`).dispatchEvent("click");
    await this.page.locator(`html[lang=${language}]`).waitFor();
    await settings.locator(".sheet-head button").dispatchEvent("click");
    await settings.waitFor({ state: "detached" });
  }

  /** Takes the place of a scan under `tools/check-web screens`. */
  private async photograph(folder: string, screen: string): Promise<void> {
    const own = this.page.viewportSize() ?? phone.viewport;
    const fullPage = (await this.page.locator("dialog").count()) === 0;
    for (const [size, { viewport }] of Object.entries({ phone, desktop })) {
      await this.page.setViewportSize(viewport);
      const path = join(folder, `${size}-${this.language}-${screen.replaceAll(" ", "-")}.png`);
      await this.page.screenshot({ path, fullPage });
    }
    await this.page.setViewportSize(own);
  }
}

export interface Rig {
  server: Server;
  browser(): Browser;
  /** Opens a new browser profile. Its test fails if a page throws, breaks the content policy or calls another site. */
  stranger(options?: BrowserContextOptions): Promise<Visitor>;
  /** A stranger who has opened a page and given a name. */
  visitor(fragment?: string, options?: BrowserContextOptions): Promise<Visitor>;
}

/** Gives a test file a server and a browser. */
export function rig(flags: string[] = []): Rig {
  const server = new Server(flags);
  let browser: Browser;
  beforeAll(async () => {
    const args = [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ];
    [browser] = await Promise.all([chromium.launch({ executablePath: setting("CHROMIUM"), args }), server.start()]);
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), server.remove()]);
  });

  const stranger = async (options: BrowserContextOptions = phone): Promise<Visitor> => {
    const context = await browser.newContext({ locale: "en", reducedMotion: "reduce", ...options });
    context.setDefaultTimeout(60_000);
    const faults: string[] = [];
    context.on("weberror", (fault) => faults.push(String(fault.error().stack)));
    context.on("console", (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()));
    context.on("request", (request) => request.url().startsWith(server.url) || faults.push(request.url()));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return new Visitor(await context.newPage(), server.url, options.locale ?? "en");
  };
  const visitor = async (fragment = "", options: BrowserContextOptions = phone): Promise<Visitor> => {
    const person = await stranger(options);
    await person.go(fragment);
    await person.giveName("Ada");
    return person;
  };
  return { server, browser: () => browser, stranger, visitor };
}
