import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect, onTestFinished } from "vitest";

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

async function send<T>(url: string, body: object = {}): Promise<T> {
  const response = await fetch(url, { method: "POST", body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error} ${value.message}`);
  return value;
}

/** A window of WebKit, which is Safari's engine, driven over WebDriver. */
export class WebKit {
  private constructor(private readonly session: string) {}

  /** Opens a window, with an empty profile, for the rest of the test. */
  static async open(): Promise<WebKit> {
    const port = await freePort();
    const driver = `http://127.0.0.1:${port}`;
    // The display, the driver and the browser share a process group, so that they can be ended together.
    const group = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
      detached: true,
      stdio: "ignore",
      env: { ...process.env, LANGUAGE: "en", LC_ALL: "C.UTF-8", WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    });
    await once(group, "spawn");
    onTestFinished(() => void (group.pid && process.kill(-group.pid)));
    await expect.poll(async () => (await fetch(`${driver}/status`)).ok).toBe(true);
    const { sessionId } = await send<{ sessionId: string }>(`${driver}/session`, {
      capabilities: { alwaysMatch: { timeouts: { implicit: 30_000 } } },
    });
    return new WebKit(`${driver}/session/${sessionId}`);
  }

  go(url: string): Promise<void> {
    return send(`${this.session}/url`, { url });
  }

  reload(): Promise<void> {
    return send(`${this.session}/refresh`);
  }

  /** Waits for an element, and returns its WebDriver address. */
  async find(selector: string): Promise<string> {
    const found = await send<object>(`${this.session}/element`, { using: "css selector", value: selector });
    return `${this.session}/element/${Object.values(found)[0]}`;
  }

  async click(selector: string): Promise<void> {
    await send(`${await this.find(selector)}/click`);
  }

  /** Clicks an element if it is there now. It is one step, so the page cannot change half way. */
  clickIfShown(selector: string): Promise<void> {
    const script = "document.querySelector(arguments[0])?.click()";
    return send(`${this.session}/execute/sync`, { script, args: [selector] });
  }

  async type(selector: string, text: string): Promise<void> {
    await send(`${await this.find(selector)}/value`, { text });
  }

  /** Returns a property of each element that matches now. */
  read(selector: string, property = "innerText"): Promise<string[]> {
    const script = "return [...document.querySelectorAll(arguments[0])].map((element) => element[arguments[1]])";
    return send(`${this.session}/execute/sync`, { script, args: [selector, property] });
  }

  /** Returns the window as a PNG file's bytes. */
  async screenshot(): Promise<Buffer> {
    return Buffer.from((await (await fetch(`${this.session}/screenshot`)).json()).value, "base64");
  }
}
