import { Action } from "@gen/summit/v1/summit_pb";
import type { JSX } from "preact";
import { Button } from "@/kit/Button";
import { Suit } from "@/kit/Card";
import { rankMark, rankOf, suitOf } from "@/kit/cards";
import { t } from "@/words/words";
import type { Props } from "./Felt";
import { rungsInStage } from "./record";
import { Face } from "./Tile";
import { payerOf } from "./tell";
import { spoken } from "./wording";

/** The whole deck, by suit, for a charm to take cards from. */
function Choosing({ ascent, sitting }: Props): JSX.Element {
  const deck = [...ascent.run.value.deck.entries()].sort(([, a], [, b]) => suitOf(b.face) - suitOf(a.face));
  return (
    <fieldset class="whole-deck" aria-label={t("summit.ask.cards")}>
      {deck.map(([place, card]) => (
        <button
          key={place}
          type="button"
          class={`suit-${suitOf(card.face)} mark-${card.mark}`}
          aria-label={spoken([card])}
          aria-pressed={ascent.picked.value.includes(place)}
          onClick={() => sitting && ascent.toggle(sitting, place)}
        >
          {rankMark(rankOf(card.face))}
          <Suit suit={suitOf(card.face)} />
        </button>
      ))}
    </fieldset>
  );
}

/** What the last rung paid, and if it won the run, the way to collect. */
export function Takings({ ascent, sitting }: Props): JSX.Element {
  const summit = ascent.run.value.rungsCleared === rungsInStage * ascent.rules.targets.length;
  return (
    <div class="takings">
      <p>
        <b>{t(summit ? "summit.did.won" : "summit.shop")}</b>
        {!summit && ascent.earned.value.map((step) => `${payerOf(step)}\u00a0+${step.coins}`).join(" · ")}
      </p>
      {summit && sitting && (
        <Button class="primary" onClick={() => ascent.send(sitting, { action: Action.END })}>
          {t("summit.key.collect")}
        </Button>
      )}
    </div>
  );
}

export function Shop({ ascent, sitting }: Props): JSX.Element {
  if (ascent.choosing.value) return <Choosing ascent={ascent} sitting={sitting} />;
  const offers = ascent.items.value.filter(({ trade }) => trade === Action.BUY);
  return (
    <fieldset class="offers" aria-label={t("summit.shop")}>
      {offers.map((offer) => (
        <button
          key={`${offer.slot} ${offer.id}`}
          type="button"
          class={`item ${offer.kind} ${offer.gone ? "gone" : ""}`}
          disabled={offer.gone}
          aria-pressed={offer === ascent.current.value}
          aria-keyshortcuts={String(offer.slot + 1)}
          onClick={() => ascent.point(offer)}
        >
          <Face look={offer} />{" "}
          <b class={offer.price > ascent.run.value.coins ? "price dear" : "price"}>
            {offer.gone ? t("summit.sold") : offer.price > 0 && `$${offer.price}`}
          </b>
        </button>
      ))}
    </fieldset>
  );
}
