import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, inject, test } from "vitest";
import { ChangeKind, connect } from "../src/index.js";
import { newApp, useServer } from "./rig.js";

const server = useServer();
const guide = readFileSync(new URL("../../../docs/integration.md", import.meta.url), "utf8");

/** Returns the first block of code under a heading, pointed at the test's server. */
function block(heading: string, language: string): string {
  const code = new RegExp(`\n## ${heading}\n.*?\`\`\`${language}\n(.*?)\`\`\``, "s").exec(guide)?.[1];
  if (!code) throw new Error(`the guide has no ${language} under "${heading}"`);
  return code.replaceAll("127.0.0.1:2120", server.address);
}

async function run(token: string, program: string, ...args: string[]): Promise<string> {
  const env = { ...process.env, FELTWIRE_APP_TOKEN: token.trim(), no_proxy: "127.0.0.1" };
  return (await promisify(execFile)(program, args, { cwd: inject("installed"), env })).stdout;
}

test("the guide's program plays a hand, pays a daily bonus once and shows a board, in under 40 lines", async () => {
  const program = block("A hand, a bonus and a board", "js");
  expect(program.split("\n").length).toBeLessThan(40);
  writeFileSync(join(inject("installed"), "first.mjs"), program);
  const token = await newApp(server);
  expect(await run(token, "node", "first.mjs")).toMatch(/You bet 10.*Dealer shows.*\nHere are 250 chips.\n/s);
  const again = await run(token, "node", "first.mjs");

  const dealer = connect({ url: server.url, token });
  const kinds = (await dealer.listChanges({})).changes.map(({ kind }) => kind);
  expect(kinds.filter((kind) => kind === ChangeKind.GRANT)).toHaveLength(1);
  expect(kinds.filter((kind) => kind === ChangeKind.PAYOUT)).toHaveLength(2);
  const [ann] = (await dealer.listPlayers({})).players;
  expect(again).toContain(`You have had today's bonus.\nAnn ${Number(ann?.balanceCents) / 100}\n`);
});

test("the guide's calls with curl deal a hand and pay a bonus", async () => {
  const output = await run(await newApp(server), "bash", "-euo", "pipefail", "-c", block("Any other language", "sh"));
  expect(output).toMatch(/^\{"balanceCents":"125000","amountCents":"25000"\}\n.*Dealer shows.*\nAnn\n$/s);
});

test("the messages' types are at the paths that the guide gives", async () => {
  const program = `import { TableSchema } from "feltwire/dealer/v1/table_pb"; console.log(TableSchema.typeName)`;
  expect(await run("", "node", "--input-type=module", "-e", program)).toBe("feltwire.dealer.v1.Table\n");
});
