import type { Category, Question } from "@gen/ladder/v1/ladder_pb";
import type { JSX } from "preact";
import { Suit } from "@/kit/Card";
import { cardNames, rankMark, rankOf, suitOf } from "@/kit/cards";
import { t } from "@/words/words";
import { categoryName } from "./run";

/** Every card, from aces down to twos and from spades down to clubs, as a hand is held. */
export const grid = [3, 2, 1, 0].map((suit) =>
  [1, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2].map((rank) => 4 * rank + suit),
);

/** What each kind of hand is worth. */
export function Hands({ question, marked }: { question: Question; marked?: Category }): JSX.Element {
  return (
    <table class="hand-values">
      <caption>{t("ladder.pane.hands")}</caption>
      <tbody>
        {question.categories.toReversed().map(({ category, baseChips, multiplier }) => (
          <tr key={category} aria-current={category === marked || undefined}>
            <th scope="row">{categoryName(category)}</th>
            <td>
              {baseChips} × {multiplier}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface DeckProps {
  title: string;
  cards: number[];
  picked?: number;
  onPick?: (card: number) => void;
}

/** How many of each card a pile holds. With onPick they can be chosen. */
export function Deck({ title, cards, picked, onPick }: DeckProps): JSX.Element {
  const cell = (card: number): JSX.Element => {
    const n = cards.filter((other) => other === card).length;
    const shared = {
      class: `cell suit-${suitOf(card)} ${n ? "" : "gone"}`,
      "aria-label": `${cardNames([card])} × ${n}`,
    };
    const face = (
      <>
        {n > 0 && rankMark(rankOf(card))}
        {n > 0 && <Suit suit={suitOf(card)} />}
        {n > 1 && <sup>{n}</sup>}
      </>
    );
    return onPick ? (
      <button
        key={card}
        type="button"
        {...shared}
        disabled={!n}
        aria-pressed={card === picked}
        onClick={() => onPick(card)}
      >
        {face}
      </button>
    ) : (
      <span key={card} role="img" {...shared}>
        {face}
      </span>
    );
  };
  return (
    <fieldset class={onPick ? "deck-grid choosing" : "deck-grid"}>
      <legend>{title}</legend>
      {grid.map((suit) => (
        <div key={suit[0]}>{suit.map(cell)}</div>
      ))}
    </fieldset>
  );
}
