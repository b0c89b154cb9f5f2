import { defineConfig } from "vitest/config";
import { catalogues } from "./plugins/catalogues.ts";
import { fontLicences } from "./plugins/licences.ts";

// The build is committed, so its names carry no hash: a change then touches only the files that it concerns.
export default defineConfig({
  base: "./",
  plugins: [catalogues(), fontLicences()],
  resolve: { tsconfigPaths: true },
  cacheDir: "src/gen/.cache",
  build: {
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: "licences.txt" },
    reportCompressedSize: false,
    rolldownOptions: {
      output: {
        entryFileNames: "assets/[name].js",
        chunkFileNames: "assets/[name].js",
        assetFileNames: "assets/[name][extname]",
        codeSplitting: {
          groups: [
            { name: "libraries", test: /node_modules/, tags: ["$initial"] },
            { name: "qr", test: /node_modules.uqr/ },
          ],
        },
      },
    },
  },
  test: { testTimeout: 120_000, hookTimeout: 120_000, fileParallelism: false, expect: { poll: { timeout: 30_000 } } },
});
