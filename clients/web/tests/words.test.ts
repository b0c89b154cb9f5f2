import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { type Catalogue, readCatalogue } from "../plugins/catalogues";

const english = readCatalogue("en");

function blanks(catalogue: Catalogue): Record<string, string[]> {
  const found = (message: unknown): string[] => [...new Set(JSON.stringify(message).match(/\{\.\w+\}/g))].sort();
  return Object.fromEntries(Object.entries(catalogue).map(([id, message]) => [id, found(message)]));
}

test.each(["ko", "ja"])("%s has every message, with the same blanks", (language) => {
  expect(blanks(readCatalogue(language))).toEqual(blanks(english));
});

test("every message that the source names exists", () => {
  const sections = new Set(Object.keys(english).map((id) => id.split(".")[0]));
  const named = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file) && !file.startsWith("gen"))
    .flatMap((file) => [...readFileSync(`src/${file}`, "utf8").matchAll(/(?<!stored.*\()"(([a-z]+)\.[\w.-]*\w)"/g)])
    .flatMap(([, id = "", section]) => (sections.has(section) ? id : []));
  expect(named.length).toBeGreaterThan(200);
  expect(named.filter((id) => !(id in english))).toEqual([]);
});

test.each([
  ["en", /\b(tokens?|operators?|ledgers?|RPC|least bet)\b/i],
  ["ja", /トークン|運営者|オペレーター|台帳/],
  ["ko", /토큰|운영자|오퍼레이터|장부/],
])("no message in %s speaks of the server's parts, or names a rule by its key", (language, jargon) => {
  const faulty = Object.entries(readCatalogue(language)).filter(([, message]) => {
    const shown = JSON.stringify(message).replace(/\{\.\w+\}/g, "");
    return jargon.test(shown) || /[a-z]_[a-z]/.test(shown);
  });
  expect(faulty).toEqual([]);
});
