import "./face.css";
import type { Effect } from "@gen/summit/v1/content_pb";
import type { JSX } from "preact";
import { Fan } from "@/kit/Card";
import { parseCards } from "@/kit/cards";
import { figuresOf, type Look } from "./items";
import { Picture } from "./Picture";

/** An example of each kind of hand, from high card up, which is the picture of its level. */
const examples = [
  "As",
  "Kh Ks",
  "Qh Qs 8d 8c",
  "7s 7h 7d",
  "5c 6d 7s 8h 9c",
  "2h 5h 8h Jh Ah",
  "9s 9h 9c 4d 4s",
  "Js Jh Jc Jd",
  "5s 6s 7s 8s 9s",
].map(parseCards);

export function Figures({ effect }: { effect?: Effect }): JSX.Element {
  return (
    <span class="effect">
      {effect &&
        figuresOf(effect).map(({ look, short, words }) => (
          <b key={look} class={look} role="img" aria-label={words}>
            {short}
          </b>
        ))}
    </span>
  );
}

/** The card of a joker, a charm, a level or a boss. It fills its parent, and shows as many words as have room. */
export function Face({ look: { kind, id, name, text, rarity = "", tag, effect } }: { look: Look }): JSX.Element {
  return (
    <span class={`face ${kind} ${rarity}`}>
      {kind === "level" ? (
        <span class="art" aria-hidden="true">
          <Fan cards={examples[Number(id) - 1] ?? []} />
        </span>
      ) : (
        <Picture of={kind} name={id}>
          <Figures effect={effect} />
        </Picture>
      )}
      <b class="name">{name}</b> <span class="does">{text}</span> <span class="unseen">{tag}</span>
    </span>
  );
}
