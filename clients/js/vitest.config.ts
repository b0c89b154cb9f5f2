import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    globalSetup: "tests/install.ts",
    execArgv: ["--experimental-websocket"], // Node.js 20 has no WebSocket without it.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    isolate: false,
    expect: { poll: { timeout: 30_000 } },
  },
});
