import { Action, Firing_Source } from "@gen/summit/v1/summit_pb";
import type { JSX } from "preact";
import { Button } from "@/kit/Button";
import { t } from "@/words/words";
import type { Props } from "./Felt";
import type { Item } from "./items";
import { Face } from "./Tile";

/** The item that is pointed at, in full, with what can be done to it. */
function Detail({ ascent, sitting, item }: Props & { item: Item }): JSX.Element {
  const { trade, slot, name, text, tag, price } = item;
  const { length } = ascent.run.value.jokers;
  return (
    <div class="detail">
      <p>
        <b>{name}</b> {text} <span class="tag">{tag}</span>
      </p>
      {sitting && !ascent.choosing.value && (
        <div class="row">
          {trade === Action.SELL && length > 1 && (
            <>
              <Button keys="< ," disabled={slot === 0} onClick={() => ascent.shift(sitting, slot, slot - 1)}>
                {t("climb.earlier")}
              </Button>
              <Button keys="> ." disabled={slot === length - 1} onClick={() => ascent.shift(sitting, slot, slot + 1)}>
                {t("climb.later")}
              </Button>
            </>
          )}
          {trade === Action.SELL_CHARM && (
            <Button class="primary" keys="u" onClick={() => ascent.use(sitting, slot)}>
              {t("summit.key.use")}
            </Button>
          )}
          {ascent.shopping && (
            <Button keys="x" onClick={() => ascent.send(sitting, { action: trade, slot })}>
              {t("summit.key.sell", { n: price })}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

/** The jokers, lit where they fire, and the charms. */
export function Owned({ ascent, sitting }: Props): JSX.Element {
  const { jokers, charms, jokerSlots, charmSlots } = ascent.run.value;
  const current = ascent.current.value;
  const counting = ascent.firing.value;
  const firings = (counting ?? ascent.preview.value?.scored)?.firings ?? [];
  const tile = (item: Item): JSX.Element => {
    const own = firings.filter(({ source, slot }) => source === Firing_Source.JOKER && slot === item.slot);
    const lit = item.trade === Action.SELL && own.length > 0;
    // Two names for one animation, so that it starts again with each firing.
    const firing = lit && counting && own.at(-1) === firings.at(-1) ? `fires-${own.length % 2}` : "";
    return (
      <button
        key={`${item.id} ${item.trade === Action.SELL || item.slot}`}
        type="button"
        class={`item ${item.kind} ${lit ? "lit" : ""} ${firing} ${item.gone ? "gone" : ""}`}
        aria-pressed={item === current}
        onClick={() => ascent.point(item)}
      >
        <Face look={item} />
      </button>
    );
  };
  const tiles = (trade: Action): JSX.Element[] => ascent.items.value.filter((item) => item.trade === trade).map(tile);
  return (
    <div class="owned">
      <fieldset class="jokers" aria-label={t("summit.jokers", { n: jokers.length, most: jokerSlots || jokers.length })}>
        {tiles(Action.SELL)}
        {Array.from({ length: jokerSlots - jokers.length }, (_, i) => (
          <span key={i} class="vacant" />
        ))}
      </fieldset>
      {charms.length > 0 && (
        <fieldset
          class="charms"
          aria-label={t("summit.charms", { n: charms.length, most: charmSlots || charms.length })}
        >
          {tiles(Action.SELL_CHARM)}
        </fieldset>
      )}
      {current && current.trade !== Action.BUY && <Detail ascent={ascent} sitting={sitting} item={current} />}
    </div>
  );
}
