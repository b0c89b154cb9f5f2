import "./help.css";
import { MarkSchema } from "@gen/summit/v1/content_pb";
import type { JSX } from "preact";
import { Sum } from "@/games/picking/Score";
import { Fan } from "@/kit/Card";
import { parseCards } from "@/kit/cards";
import { SheetButton } from "@/kit/Sheet";
import { tell } from "@/words/phrase";
import { t, word } from "@/words/words";
import { Picture, Seal, type Subject } from "./Picture";
import { markName, type Phrases } from "./wording";

const pair = 2;

const topics: [topic: string, of: Subject, picture: string][] = [
  ["goal", "joker", "Ridgeline"],
  ["score", "deck", "standard"],
  ["discard", "charm", "Compass"],
  ["jokers", "joker", "Royal Party"],
  ["shop", "joker", "Window Shopper"],
  ["charms", "charm", "Conch"],
  ["bosses", "boss", "Nightfall"],
];

/** What some marks do, or else all of them. */
export function Marks({ phrases, only }: { phrases: Phrases; only?: number[] }): JSX.Element {
  const marks = MarkSchema.values.map(({ number }) => number).filter((mark) => mark && (only?.includes(mark) ?? true));
  return (
    <ul class="marks">
      {marks.map((mark) => (
        <li key={mark}>
          <span class={`swatch mark-${mark}`} aria-hidden="true">
            <Seal mark={mark} />
          </span>
          <b>{markName(mark)}</b> {tell(phrases[`mark/${word(MarkSchema, mark)}`])}
        </li>
      ))}
    </ul>
  );
}

export function Credit(): JSX.Element {
  return (
    <small>
      <a class="credit" href="icon-licence.txt" target="_blank" rel="noreferrer">
        {t("climb.credit")}
      </a>
    </small>
  );
}

export function HowToPlay({ phrases, look }: { phrases: Phrases; look?: string }): JSX.Element {
  return (
    <SheetButton title={t("climb.how.title")} icon="help" keys="h" look={look}>
      {topics.map(([topic, of, picture]) => (
        <div key={topic} class="topic">
          <Picture of={of} name={picture} />
          <div>
            <h3>{t(`climb.how.${topic}`)}</h3>
            <p>{t(`climb.how.${topic}_text`)}</p>
            {topic === "score" && (
              <div class="example">
                <Fan cards={parseCards("Ks Kh")} />
                <Sum category={pair} chips="30" mult="2" total={60n} />
              </div>
            )}
            {topic === "charms" && <Marks phrases={phrases} />}
          </div>
        </div>
      ))}
      <Credit />
    </SheetButton>
  );
}
