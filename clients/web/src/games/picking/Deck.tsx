import type { JSX } from "preact";
import { Suit } from "@/kit/Card";
import { cardNames, rankMark, rankOf, suitOf } from "@/kit/cards";
import { answerOnEnter, useArrows } from "./arrows";
import type { Pickable, Shown } from "./Hand";
import { placesOf } from "./hands";

interface Props extends Pickable {
  title: string;
}

function Cell({ card: { face, badge } }: { card: Shown }): JSX.Element {
  return (
    <>
      <span role="img" aria-label={cardNames([face])}>
        {rankMark(rankOf(face))}
        <Suit suit={suitOf(face)} />
      </span>
      {badge}
    </>
  );
}

/** Sorts cards by suit, and gives each the classes of its cell. Each suit starts a new row. */
function inRows(cards: Shown[]): Shown[] {
  const sorted = cards.toSorted((a, b) => suitOf(b.face) - suitOf(a.face));
  return sorted.map((card, i) => {
    const first = i === 0 || suitOf(sorted[i - 1]?.face ?? 0) !== suitOf(card.face);
    return { ...card, look: `cell suit-${suitOf(card.face)} ${first ? "first" : ""} ${card.look ?? ""}` };
  });
}

/** A whole deck to look at. Given the cards that are `left` to draw, it fades the others. */
export function Deck({ title, cards, left = cards }: Props & { left?: Pick<Shown, "face" | "mark">[] }): JSX.Element {
  const undrawn = placesOf(left, cards);
  return (
    <fieldset class="deck">
      <legend>{title}</legend>
      <div>
        {inRows(cards).map((card) => (
          <span key={card.place} class={card.look} aria-hidden={!undrawn.includes(card.place)}>
            <Cell card={card} />
          </span>
        ))}
      </div>
    </fieldset>
  );
}

/** A whole deck to pick cards from. Where only a `single` card is picked, the arrow keys pick as they move. */
export function DeckPicker({ title, cards, picked = [], onPick, single }: Props & { single?: boolean }): JSX.Element {
  useArrows(".deck button", "grid", single);
  return (
    <fieldset class="deck choosing scrolls" aria-label={title}>
      {inRows(cards).map((card) => (
        <button
          key={card.place}
          type="button"
          class={card.look}
          disabled={!onPick}
          aria-pressed={picked.includes(card.place)}
          onClick={() => onPick?.(card.place)}
          onKeyDown={answerOnEnter(picked.length > 0)}
        >
          <Cell card={card} />
        </button>
      ))}
    </fieldset>
  );
}
