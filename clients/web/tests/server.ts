import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { SettingsSchema } from "@gen/dealer/v1/table_pb";
import { type Ask, connect, type Dealer } from "feltwire";

export function setting(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set: run these tests through tools/check-web`);
  return value;
}

/** The real binary, serving a new data folder on loopback. */
export class Server {
  address = "127.0.0.1:0";
  private readonly data = mkdtempSync(join(tmpdir(), "feltwire-web-"));
  private process?: ChildProcess;

  constructor(private readonly flags: string[] = []) {}

  get url(): string {
    return `http://${this.address}/`;
  }

  /** Starts it, and after a kill starts it again at the same address. */
  async start(binary = setting("FELTWIRE")): Promise<void> {
    const flags = ["--listen", "127.0.0.1:0", "--web", this.address, "--data", this.data, ...this.flags];
    const child = spawn(binary, ["serve", ...flags], { stdio: ["ignore", "ignore", "pipe"] });
    this.process = child;
    let log = "";
    this.address = await new Promise((resolve, reject) => {
      child.on("error", reject).on("exit", () => reject(new Error(`the server ended: ${log}`)));
      child.stderr.on("data", (chunk) => {
        log += chunk;
        const address = /web listening on (\S+)\n/.exec(log)?.[1];
        if (address) resolve(address);
      });
    });
  }

  async kill(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
    this.process = undefined;
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.data, { recursive: true });
  }

  /** Runs `feltwire admin` on the data folder, and returns its standard output. */
  async admin(...args: string[]): Promise<string> {
    return (await promisify(execFile)(setting("FELTWIRE"), ["admin", ...args, "--data", this.data])).stdout;
  }

  /** Registers a player who plays through the HTTP API. */
  async friend(name: string, invite = ""): Promise<Friend> {
    return this.as((await connect({ url: this.url }).register({ name, invite })).token);
  }

  as(token: string): Friend {
    return new Friend(connect({ url: this.url, token, retryMs: 0 }));
  }
}

/** Reads cards written as "As Td". */
export const cards = (text: string): number[] =>
  text.split(" ").map(([rank = "", suit = ""]) => 4 * "?A23456789TJQK".indexOf(rank) + "cdhs".indexOf(suit));

export class Friend {
  constructor(readonly dealer: Dealer) {}

  /** Opens a table whose clocks are too long to run out in a test, unless the settings say otherwise. */
  async open(name: string, settings: MessageInitShape<typeof SettingsSchema> = {}): Promise<void> {
    const filled = create(SettingsSchema, settings);
    filled.bettingWindow ??= { $typeName: "google.protobuf.Duration", seconds: 600n, nanos: 0 };
    filled.turnClock ??= filled.bettingWindow;
    await this.dealer.createTable({ name, settings: filled });
  }

  async sit(table: string): Promise<void> {
    await this.dealer.act({ join: { table }, wait: { nanos: 1 } });
  }

  /** Waits for a prompt, and answers it. */
  async answer(table: string, kind: Ask): Promise<void> {
    const { prompt } = await this.dealer.act({ join: { table } });
    const { events } = await this.dealer.act({
      join: { table },
      command: { turnId: prompt?.turnId, kind },
      wait: { nanos: 1 },
    });
    for (const event of events) if (event.kind.case === "refusal") throw new Error(event.kind.value.message);
  }

  bet(table: string, chips: number): Promise<void> {
    return this.answer(table, { case: "bet", value: { amountCents: BigInt(100 * chips) } });
  }

  move(table: string, action: number): Promise<void> {
    return this.answer(table, { case: "blackjack", value: { action } });
  }
}
