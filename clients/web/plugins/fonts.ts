import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

const ascii = String.fromCodePoint(...Array.from({ length: 95 }, (_, i) => 0x20 + i));

/** Any other character is set in the device's own font. */
const fonts = [
  { file: "besley", from: "@fontsource/besley", text: ascii.replace(/[^\w ,.:!]/g, "") },
  { file: "figtree", from: "@fontsource-variable/figtree", text: `${ascii}·×–−` },
];

/** Cuts the fonts down to what is set in them, and ships their licences, which Vite's own list leaves out. */
export function trimmedFonts(): Plugin {
  const { resolve } = createRequire(import.meta.url);
  return {
    name: "fonts",
    async generateBundle(_, bundle) {
      for (const asset of Object.values(bundle)) {
        const font = fonts.find(({ file }) => asset.fileName.includes(file));
        if (!font || asset.type !== "asset") continue;
        const options = { targetFormat: "woff2", noLayoutClosure: true } as const;
        asset.source = await subsetFont(Buffer.from(asset.source), font.text, options);
      }
      const licences = fonts.map(({ from }) => readFileSync(resolve(`${from}/LICENSE`), "utf8"));
      this.emitFile({ type: "asset", fileName: "font-licences.txt", source: licences.join("\n\n") });
    },
  };
}
