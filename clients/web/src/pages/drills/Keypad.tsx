import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "@/kit/Button";
import { Icon } from "@/kit/Icon";
import { t } from "@/words/words";

const longest = 10;

/** Takes a number. A phone's own keypad has no minus, and would cover the cards. */
export function Keypad({ onAnswer }: { onAnswer(number: number): void }): JSX.Element {
  const [typed, setTyped] = useState("");
  const pad = useRef<HTMLDivElement>(null);
  const type = (key: string): void =>
    setTyped((before) => {
      if (key !== "-") return (before + key).slice(0, longest);
      return before.startsWith("-") ? before.slice(1) : `-${before}`;
    });
  // A key that is clicked gives up the focus, or Enter would press it again. One that was reached by Tab keeps it.
  const releaseFocus = (event: MouseEvent): void => {
    if (event.detail > 0) pad.current?.focus({ preventScroll: true });
  };
  return (
    <div class="keypad" ref={pad} tabIndex={-1} onClickCapture={releaseFocus}>
      <output aria-label={t("drill.answer")}>{typed.replace("-", "−") || "?"}</output>
      <button
        type="button"
        class="button quiet"
        aria-label={t("drills.erase")}
        aria-keyshortcuts="Backspace"
        onClick={() => setTyped((before) => before.slice(0, -1))}
      >
        <Icon name="back" />
      </button>
      <Button
        class="primary"
        keys="Enter"
        disabled={!typed || Number.isNaN(Number(typed))}
        onClick={() => onAnswer(Number(typed))}
      >
        {t("key.answer")}
      </Button>
      {[..."12345-67890."].map((key) => (
        <button key={key} type="button" class="button" aria-keyshortcuts={key} onClick={() => type(key)}>
          {key === "-" ? "−" : key}
        </button>
      ))}
    </div>
  );
}
