import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

/** Ships the fonts' licences, which Vite's own list leaves out since only CSS names the fonts. */
export function fontLicences(): Plugin {
  const { resolve } = createRequire(import.meta.url);
  return {
    name: "font-licences",
    generateBundle() {
      const texts = ["@fontsource-variable/figtree", "@fontsource/besley"].map((font) =>
        readFileSync(resolve(`${font}/LICENSE`), "utf8"),
      );
      this.emitFile({ type: "asset", fileName: "font-licences.txt", source: texts.join("\n\n") });
    },
  };
}
