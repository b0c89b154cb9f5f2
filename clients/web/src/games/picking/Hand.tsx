import type { ComponentChildren, JSX } from "preact";
import { Card } from "@/kit/Card";
import { suitOf } from "@/kit/cards";
import { useKeys } from "@/kit/keys";
import { stored } from "@/kit/stored";
import { t } from "@/words/words";
import { answerOnEnter, useArrows } from "./arrows";
import type { Marked } from "./hands";

export const bySuit = stored("ladder.by_suit", false);

const numberKeys = "1234567890";

/** A card of a hand or a deck, as it is drawn. */
export interface Shown extends Marked {
  /** Its place in the list that the game keeps. */
  place: number;
  /** Classes for its look. */
  look?: string;
  /** What is drawn on top of it. */
  badge?: ComponentChildren;
}

export interface Pickable {
  /** In display order. */
  cards: Shown[];
  picked?: number[];
  /** Unset unless the player may pick cards. */
  onPick?(place: number): void;
}

interface Props extends Pickable {
  /** How many cards to leave room for. */
  size: number;
  onClear(): void;
}

/** A hand to pick cards from. */
export function Hand({ cards, picked = [], size, onPick, onClear }: Props): JSX.Element {
  useArrows(".held button", "across");
  useKeys((key) => {
    const clears = Boolean(onPick) && (key === "Escape" || key === "Backspace");
    if (clears) onClear();
    return clears;
  });
  const sorted = bySuit.value ? cards.toSorted((a, b) => suitOf(b.face) - suitOf(a.face)) : cards;
  // A card keeps its element while it is held, so that only new cards are dealt in.
  const identify = ({ face, mark, place }: Shown): string =>
    `${face}.${mark}.${cards.filter((other) => other.face === face && other.place < place).length}`;
  return (
    <fieldset
      class={size > 10 ? "held crowded" : "held"}
      aria-label={t("ladder.your_hand")}
      style={{ "--count": size }}
    >
      {sorted.map((card, i) => (
        <button
          key={identify(card)}
          type="button"
          class={card.look}
          disabled={!onPick}
          aria-pressed={picked.includes(card.place)}
          aria-keyshortcuts={numberKeys[i]}
          onClick={() => onPick?.(card.place)}
          onKeyDown={answerOnEnter(picked.length > 0)}
        >
          <Card card={card.face} />
          {card.badge}
          {onPick && numberKeys[i] && (
            <span class="key" aria-hidden="true">
              {numberKeys[i]}
            </span>
          )}
        </button>
      ))}
    </fieldset>
  );
}
