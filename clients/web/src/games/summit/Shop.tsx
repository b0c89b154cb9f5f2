import { Action } from "@gen/summit/v1/summit_pb";
import type { JSX } from "preact";
import { useArrows } from "@/games/picking/arrows";
import { DeckPicker } from "@/games/picking/Deck";
import { useKeys } from "@/kit/keys";
import { t } from "@/words/words";
import type { Props } from "./ascent";
import { Face } from "./Face";
import { Detail, ItemButton, Rack } from "./Rack";
import { shown } from "./Steps";

function Shelf({ ascent }: Props): JSX.Element {
  useArrows(":is(.rack, .shelf) .item", "grid", true);
  const offers = ascent.items.value.filter(({ trade }) => trade === Action.BUY);
  return (
    <fieldset class="shelf" aria-label={t("summit.shop")}>
      {offers.map((offer) => (
        <ItemButton
          key={`${offer.slot} ${offer.id}`}
          ascent={ascent}
          item={offer}
          disabled={offer.gone}
          aria-keyshortcuts={String(offer.slot + 1)}
          style={{ "--slot": offer.slot }}
        >
          {offer.gone ? <span class="sold">{t("summit.sold")}</span> : <Face look={offer} />}{" "}
          {!offer.gone && offer.price > 0 && (
            <b class={offer.price > ascent.run.value.coins ? "price dear" : "price"}>${offer.price}</b>
          )}
        </ItemButton>
      ))}
    </fieldset>
  );
}

/** The shop: a shelf of cards, or the whole deck while a charm waits for its cards. */
export function Shop({ ascent, sitting }: Props): JSX.Element {
  const { choice } = ascent;
  const item = choice.current.value ?? ascent.items.value.find(({ kind }) => kind === "boss");
  const detail = <div class="counter">{item && <Detail ascent={ascent} sitting={sitting} item={item} />}</div>;
  useKeys((key) => {
    if (key === "Escape") choice.clear();
    return key === "Escape";
  });
  return choice.choosing.value ? (
    <>
      {detail}
      <DeckPicker
        title={t("summit.ask.cards")}
        cards={ascent.run.value.deck.map(shown)}
        picked={choice.selection.picked.value}
        onPick={sitting && ((place) => choice.toggle(sitting, place))}
      />
    </>
  ) : (
    <>
      <Rack ascent={ascent} sitting={sitting} />
      <Shelf ascent={ascent} />
      {detail}
    </>
  );
}
