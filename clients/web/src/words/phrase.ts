import type { Phrase } from "@gen/dealer/v1/coach_pb";
import { t } from "./words";

const capitalised = (text: string): string => text.replace(/^[a-z](?=[a-z])/, (first) => first.toUpperCase());

/** Makes a sentence of each part that is not empty. */
export const sentences = (...parts: string[]): string =>
  parts
    .filter(Boolean)
    .map((part) => t("content.sentence", { text: capitalised(part) }))
    .join(" ");

/** Puts one of the dealer's phrases into the player's language. */
export function tell(phrase: Phrase | undefined): string {
  if (!phrase) return "";
  const { id, text, count } = phrase;
  const parts = phrase.parts.map(tell);
  if (!id) return text + sentences(...parts);
  if (parts.length > 0) return parts.join(t(id));
  const blanks = Object.entries(phrase.blanks).map(([name, blank]) => [name, tell(blank)]);
  return t(id, { count, ...Object.fromEntries(blanks) });
}
