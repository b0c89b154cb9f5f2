// Runs once, before the tests. It installs the packed tarball outside the checkout, as the guide tells a user to.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { TestProject } from "vitest/node";
import { setting } from "../../web/tests/server.js";

declare module "vitest" {
  interface ProvidedContext {
    /** A copy of examples/discord, built against the installed package. */
    installed: string;
  }
}

export default function install(project: TestProject): () => void {
  const root = mkdtempSync(join(tmpdir(), "feltwire-js-"));
  const cwd = join(root, "examples", "discord");
  cpSync(setting("TARBALL"), join(root, "bin", basename(setting("TARBALL"))));
  cpSync(new URL("../../../examples/discord", import.meta.url), cwd, {
    recursive: true,
    filter: (path) => basename(path) !== "node_modules",
  });
  execFileSync("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", "--ignore-scripts"], { cwd });
  execFileSync("npm", ["run", "--silent", "build"], { cwd, stdio: "inherit" });
  project.provide("installed", cwd);
  return () => rmSync(root, { recursive: true });
}
