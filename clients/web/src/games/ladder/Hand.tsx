import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Card } from "@/kit/Card";
import { useKeys } from "@/kit/keys";
import { t } from "@/words/words";

const numberKeys = "1234567890";

interface Shown {
  /** Tells copies apart. */
  id: string;
  card: number;
  picked: boolean;
  /** Picked, and would not score. */
  idle?: boolean;
  label?: string;
  look?: string;
  /** Unset unless the player may pick it. */
  toggle?(): void;
}

interface Props {
  cards: Shown[];
  /** How many cards to leave room for. */
  size?: number;
  onClear(): void;
  onEnter?(): void;
}

/** A hand to pick cards from. Ladder and Summit share it. */
export function Hand({ cards, size, onClear, onEnter }: Props): JSX.Element {
  const element = useRef<HTMLFieldSetElement>(null);
  useKeys((key) => {
    const buttons = [...(element.current?.querySelectorAll("button") ?? [])];
    const at = buttons.findIndex((button) => button.matches(":focus"));
    if (key === "Escape" || key === "Backspace") onClear();
    else if (key === "ArrowLeft") buttons.at(Math.max(at, 0) - 1)?.focus();
    else if (key === "ArrowRight") buttons[(at + 1) % buttons.length]?.focus();
    else return false;
    return true;
  });
  // Space picks the card that has the focus, and Enter plays, as in the terminal.
  const playOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || !onEnter || !cards.some(({ picked }) => picked)) return;
    event.preventDefault();
    if (!event.repeat) onEnter();
  };
  return (
    <fieldset ref={element} class="held" aria-label={t("ladder.your_hand")} style={{ "--count": size }}>
      {cards.map(({ id, card, picked, idle, label, look = "", toggle }, i) => (
        <button
          key={id}
          type="button"
          class={idle ? `idle ${look}` : look}
          disabled={!toggle}
          aria-pressed={picked}
          aria-keyshortcuts={numberKeys[i]}
          onClick={toggle}
          onKeyDown={playOnEnter}
        >
          <Card card={card} />
          {label && <span class="label">{label}</span>}
          {toggle && numberKeys[i] && (
            <span class="key" aria-hidden="true">
              {numberKeys[i]}
            </span>
          )}
        </button>
      ))}
    </fieldset>
  );
}
