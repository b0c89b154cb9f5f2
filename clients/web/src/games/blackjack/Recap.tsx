import type { View } from "@gen/blackjack/v1/blackjack_pb";
import type { JSX } from "preact";
import { Card } from "@/kit/Card";
import { t } from "@/words/words";
import { spotAt } from "./layout";

function Hand({ cards, total }: { cards: number[]; total: number }): JSX.Element {
  return (
    <span class="recap-hand">
      {cards.map((card, i) => (
        <Card key={i} card={card} />
      ))}
      <b>{total}</b>
    </span>
  );
}

/** A finished round in a line of history: the player's hands, and then the dealer's. */
export function Recap({ view, position }: { view: View; position: number }): JSX.Element {
  return (
    <>
      {spotAt(view, position)?.hands.map(({ cards, total }, i) => (
        <Hand key={i} cards={cards} total={total} />
      ))}
      {view.dealer && (
        <span class="recap-dealer">
          <small>{t("dealer.label")}</small>
          <Hand cards={view.dealer.cards} total={view.dealer.total} />
        </span>
      )}
    </>
  );
}
