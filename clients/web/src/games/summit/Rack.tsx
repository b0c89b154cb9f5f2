import { Action, Firing_Source } from "@gen/summit/v1/summit_pb";
import type { JSX } from "preact";
import { answerOnEnter } from "@/games/picking/arrows";
import { Button } from "@/kit/Button";
import { t } from "@/words/words";
import type { Props } from "./ascent";
import { isTotal } from "./count";
import { useDrag } from "./drag";
import { Face, Figures } from "./Face";
import type { Item } from "./items";
import { Picture } from "./Picture";

type ItemButtonProps = Props & { item: Item; look?: string } & JSX.IntrinsicElements["button"];

/** A card that is pointed at to read it, and to act on it. */
export function ItemButton({ ascent: { choice }, item, look = "", ...button }: ItemButtonProps): JSX.Element {
  const pointed = item === choice.current.value;
  return (
    <button
      type="button"
      class={`item ${look} ${item.gone ? "gone" : ""}`}
      aria-pressed={pointed}
      onClick={() => choice.point(item)}
      onKeyDown={answerOnEnter(pointed)}
      {...button}
    />
  );
}

/** An item's whole text. A joker's has the buttons that move it. */
export function Detail({ ascent, sitting, item }: Props & { item: Item }): JSX.Element {
  const { kind, id, trade, slot, name, text, tag } = item;
  const { length } = ascent.run.value.jokers;
  const shift = (to: number, icon: "back" | "next", keys: string, label: string): JSX.Element => (
    <Button
      class="round"
      icon={icon}
      keys={keys}
      disabled={to < 0 || to >= length}
      onClick={() => sitting && ascent.choice.shift(sitting, slot, to)}
    >
      {label}
    </Button>
  );
  const movable = ascent.own && ascent.open && trade === Action.SELL && length > 1;
  return (
    <div class={`detail ${kind}`}>
      {kind === "boss" && <Picture of="boss" name={id} />}
      {movable && shift(slot - 1, "back", "< ,", t("climb.earlier"))}
      <p>
        <b>{kind === "boss" ? t("summit.item", { name: tag, text: name }) : name}</b> {text}{" "}
        {kind === "joker" && <span class="tag">{tag}</span>}
      </p>
      {movable && shift(slot + 1, "next", "> .", t("climb.later"))}
    </div>
  );
}

const vacancies = (count: number): JSX.Element[] =>
  Array.from({ length: count }, (_, i) => <span key={i} class="vacant" />);

/** The jokers, lit where they would fire and leaping as they do, and the charms. */
export function Rack({ ascent, sitting }: Props): JSX.Element {
  const { jokers, charms, jokerSlots, charmSlots } = ascent.run.value;
  const counted = ascent.counting.value?.scored;
  const firings = (counted ?? ascent.choice.selection.preview.value?.scored)?.firings ?? [];
  const latest = counted && !isTotal(counted) ? firings.at(-1) : undefined;
  const drop = sitting && ((from: number, to: number) => ascent.choice.shift(sitting, from, to));
  const draggable = useDrag(jokers.length, drop, sitting?.prompt.value);
  const held = (trade: Action): Item[] => ascent.items.value.filter((item) => item.trade === trade);

  const joker = (item: Item): JSX.Element => {
    const own = firings.filter(({ source, slot }) => source === Firing_Source.JOKER && slot === item.slot);
    const fires = latest && own.at(-1) === latest;
    const look = fires ? "lit fires" : own.length > 0 ? "lit" : "";
    return (
      <ItemButton key={item.id} ascent={ascent} item={item} look={look} {...draggable(item.slot)}>
        {/* A new key starts the leap again. */}
        <Face key={fires ? own.length : 0} look={item} />
        {fires && (
          <span key={`gain ${own.length}`} class="gain-pop" aria-hidden="true">
            <Figures effect={latest.effect} />
          </span>
        )}
      </ItemButton>
    );
  };
  const labels = [
    t("summit.jokers", { n: jokers.length, most: jokerSlots || jokers.length }),
    t("summit.charms", { n: charms.length, most: charmSlots || charms.length }),
  ];
  return (
    <div class="rack">
      <fieldset class="jokers" aria-label={labels[0]}>
        {held(Action.SELL).map(joker)}
        {vacancies(jokerSlots - jokers.length)}
        {jokers.length === 0 && jokerSlots > 0 && <small aria-hidden="true">{labels[0]}</small>}
      </fieldset>
      <fieldset class="charms" aria-label={labels[1]}>
        {held(Action.SELL_CHARM).map((item) => (
          <ItemButton key={`${item.slot} ${item.id}`} ascent={ascent} item={item}>
            <Face look={item} />
          </ItemButton>
        ))}
        {vacancies(charmSlots - charms.length)}
        {charms.length === 0 && charmSlots > 0 && <small aria-hidden="true">{labels[1]}</small>}
      </fieldset>
    </div>
  );
}
