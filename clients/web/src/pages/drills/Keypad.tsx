import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "@/kit/Button";
import { Icon } from "@/kit/Icon";
import { t } from "@/words/words";

const longest = 10;

/** Takes a number. A phone's own keypad has no minus, and would cover the cards. */
export function Keypad({ onAnswer }: { onAnswer(number: number): void }): JSX.Element {
  const [typed, setTyped] = useState("");
  const type = (key: string): void =>
    setTyped((before) => {
      if (key !== "-") return (before + key).slice(0, longest);
      return before.startsWith("-") ? before.slice(1) : `-${before}`;
    });
  return (
    <div class="keypad">
      <output aria-label={t("drill.answer")}>{typed || "?"}</output>
      <button
        type="button"
        class="button quiet"
        aria-label={t("drills.erase")}
        aria-keyshortcuts="Backspace"
        onClick={() => setTyped((before) => before.slice(0, -1))}
      >
        <Icon name="back" />
      </button>
      {[..."123-456.7890"].map((key) => (
        <button key={key} type="button" class="button" aria-keyshortcuts={key} onClick={() => type(key)}>
          {key === "-" ? "−" : key}
        </button>
      ))}
      <Button
        class="primary"
        keys="Enter"
        disabled={!typed || Number.isNaN(Number(typed))}
        onClick={() => onAnswer(Number(typed))}
      >
        {t("key.answer")}
      </Button>
    </div>
  );
}
