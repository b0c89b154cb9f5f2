import type { DescEnum } from "@bufbuild/protobuf";
import { signal } from "@preact/signals";
import { stored } from "@/kit/stored";
import { chips } from "./format";

export const languages = {
  en: { name: "English", load: () => import("catalogue/en") },
  ko: { name: "한국어", load: () => import("catalogue/ko") },
  ja: { name: "日本語", load: () => import("catalogue/ja") },
};

export type Language = keyof typeof languages;

const preferred = navigator.languages.map((tag) => tag.slice(0, 2)).find((code): code is Language => code in languages);

export const language = stored<Language>("language", preferred ?? "en");

type Messages = typeof import("catalogue/*").default;
type Loaders = Record<Language, () => Promise<{ default: Messages }>>;

const messages = signal<Messages>({});
const parts: Loaders[] = [];

/** Fetches a language's words, and switches to them. */
export async function speak(code: Language): Promise<void> {
  const loaded = await Promise.all([languages[code].load(), ...parts.map((part) => part[code]())]);
  messages.value = Object.assign({}, ...loaded.map((part) => part.default));
  language.value = document.documentElement.lang = code;
}

/** Adds words that a first visit does without. */
export function learn(part: Loaders): Promise<void> {
  parts.push(part);
  return speak(language.value);
}

/** Returns a message with its blanks filled. A bigint is an amount in cents, and `count` chooses the plural. */
export function t(id: string, blanks: Record<string, string | number | bigint> = {}): string {
  const message = messages.value[id] ?? `!!${id}!!`;
  const form = typeof message === "string" ? message : message[blanks.count === 1 ? "one" : "other"];
  return form.replace(/\{\.(\w+)\}/g, (blank, name: string) => {
    const value = blanks[name] ?? blank;
    return typeof value === "bigint" ? chips(value) : value.toLocaleString("en");
  });
}

/** Reports whether there is such a message, for ids that the dealer chooses. */
export const known = (id: string): boolean => id in messages.value;

export const list = (items: string[]): string => items.join(t("list.comma"));

/** Returns an enum's value as the catalogues write it: DEALER_BUST is "dealer_bust". */
export const word = (schema: DescEnum, value: number): string => schema.value[value]?.localName.toLowerCase() ?? "";

export const when = (date: Date): string =>
  date.toLocaleString(language.value, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
