import { defineConfig } from "vitest/config";
import { catalogues } from "./plugins/catalogues.ts";
import { compressibleDescriptors } from "./plugins/descriptors.ts";
import { trimmedFonts } from "./plugins/fonts.ts";
import { icons } from "./plugins/icons.ts";

// The names under assets/ carry a hash, as by default. The gateway lets browsers keep those files for good.
export default defineConfig({
  base: "./",
  plugins: [catalogues(), compressibleDescriptors(), icons(), trimmedFonts()],
  resolve: { tsconfigPaths: true },
  cacheDir: "src/gen/.cache",
  build: {
    assetsInlineLimit: 0,
    // WebKit remembers a preloaded script that failed even after a reload, so that "Try again" could never work.
    modulePreload: false,
    license: { fileName: "licences.txt" },
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        codeSplitting: {
          groups: [
            { name: "libraries", test: /node_modules/, tags: ["$initial"] },
            // What any table needs comes in one request.
            { name: "core", test: /src.(app|dealer|kit|table|words|pages.play.place)\b(?!.panel\b)/ },
            { name: "qr", priority: 1, test: /node_modules.uqr/ },
          ],
        },
      },
    },
  },
  test: {
    testTimeout: 240_000,
    hookTimeout: 120_000,
    maxWorkers: 3, // a test spends much of its time waiting
    isolate: false,
    expect: { poll: { timeout: 30_000 } },
  },
});
