import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse } from "smol-toml";
import type { Plugin } from "vite";

const credit = `The pictures of jokers, charms, bosses and decks are icons from https://game-icons.net, by Lorc, Delapouite and the
other artists who are listed at https://github.com/game-icons/icons/blob/master/license.txt. They are used under the
Creative Commons Attribution 3.0 licence, https://creativecommons.org/licenses/by/3.0/. They have been coloured, and
their outlines rounded. These are the icons used:`;

/** Rounds a path to a tenth of a unit. An icon is 512 units wide, so the finer digits only add bytes. */
const rounded = (path: string): string =>
  path.replace(/-?\d*\.\d+/g, (n) => ` ${Number(Number(n).toFixed(1))}`).replace(/(?<=[a-z ]) | (?=-)/gi, "");

/**
 * Turns NAME.icons.toml into a module. The file has tables of `KEY = ["icon", hue]`, and the module has the same with each
 * icon's outline in place of its name. So only the icons that are named are bundled, and only with what imports them.
 */
export function icons(): Plugin {
  const used = new Set<string>();
  return {
    name: "icons",
    load(id) {
      if (!id.endsWith(".icons.toml")) return undefined;
      const all: Record<string, { body: string }> = createRequire(import.meta.url)("@iconify-json/game-icons").icons
        .icons;
      const draw = (_: string, value: unknown): unknown => {
        if (!Array.isArray(value)) return value;
        const [name, hue] = value;
        const paths = [...(all[name]?.body ?? "").matchAll(/ d="([^"]+)"/g)];
        if (paths.length !== 1) this.error(`${name} is not an icon of one outline`);
        if (used.has(name)) this.error(`two things have the icon ${name}`);
        used.add(name);
        return { path: rounded(paths[0]?.[1] ?? ""), hue };
      };
      return { code: `export default ${JSON.stringify(parse(readFileSync(id, "utf8")), draw)}`, moduleType: "js" };
    },
    generateBundle() {
      const source = `${credit}\n\n${[...used].sort().join("\n")}\n`;
      this.emitFile({ type: "asset", fileName: "icon-licence.txt", source });
    },
  };
}
