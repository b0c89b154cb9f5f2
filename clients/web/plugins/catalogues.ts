import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import type { Plugin } from "vite";

export type Catalogue = Record<string, string | { one: string; other: string }>;

// The terminal's words, then those that only the browser needs.
const folders = ["../../../internal/narration/text/catalogues", "../words"].map((folder) =>
  join(import.meta.dirname, folder),
);

/** Returns a language's messages by id, from every AREA.LANGUAGE.toml. */
export function readCatalogue(language: string): Catalogue {
  const messages: Catalogue = {};
  const add = (id: string, value: unknown): void => {
    if (typeof value === "object" && value !== null && !("one" in value && "other" in value)) {
      for (const [key, inner] of Object.entries(value)) add(id ? `${id}.${key}` : key, inner);
    } else if (id in messages) {
      throw new Error(`${id} is in two of the ${language} catalogues`);
    } else {
      messages[id] = value as Catalogue[string];
    }
  };
  for (const folder of folders) {
    for (const file of readdirSync(folder).sort()) {
      if (file.endsWith(`.${language}.toml`)) add("", parse(readFileSync(join(folder, file), "utf8")));
    }
  }
  return messages;
}

/** The messages that a first visit does without, by the prefix of the module that holds them. */
const laterParts = {
  "summit-": /^(?!summit\.title$)(summit|content|climb)\./,
  "league-": /^(league|rated)\./,
};

const partOf = (id: string): string => Object.entries(laterParts).find(([, ids]) => ids.test(id))?.[0] ?? "";

function source(module: string): string {
  const messages = Object.entries(readCatalogue(module.slice(-2)));
  const own = messages.filter(([id]) => partOf(id) === module.slice(module.indexOf("/") + 1, -2));
  return `export default ${JSON.stringify(Object.fromEntries(own))}`;
}

/** Makes each language the module `catalogue/LANGUAGE`, and one for each later part, such as `catalogue/summit-LANGUAGE`. */
export function catalogues(): Plugin {
  return {
    name: "catalogues",
    resolveId: (id) => (id.startsWith("catalogue/") ? `\0${id}` : undefined),
    load: (id) => (id.startsWith("\0catalogue/") ? source(id) : undefined),
  };
}
