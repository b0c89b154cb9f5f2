import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "@/kit/Button";
import { lateTapMs, type Sitting } from "@/table/sitting";
import { t } from "@/words/words";
import { bySuit } from "./Hand";

interface AnswerProps {
  /** The answer that Enter gives. It is the one that stands out. */
  favoured: boolean;
  letter: string;
  disabled?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

export function Answer({ favoured, letter, ...button }: AnswerProps): JSX.Element {
  return <Button class={favoured ? "primary" : undefined} keys={favoured ? `Enter ${letter}` : letter} {...button} />;
}

interface TurnProps {
  /** Whether any card is picked. */
  ready: boolean;
  mayDiscard: boolean;
  /** Whether the hint said to discard the cards that are picked. */
  discardAdvised: boolean;
  onPlay(): void;
  onDiscard(): void;
}

export function PlayOrDiscard({ ready, mayDiscard, discardAdvised, onPlay, onDiscard }: TurnProps): JSX.Element {
  return (
    <div class="row">
      <Answer favoured={!discardAdvised} letter="p" disabled={!ready} onClick={onPlay}>
        {t("ladder.key.play")}
      </Answer>
      <Button class="aid sort" icon="sort" keys="s" onClick={() => (bySuit.value = !bySuit.value)}>
        {t(bySuit.value ? "ladder.key.by_rank" : "ladder.key.by_suit")}
      </Button>
      <Answer favoured={discardAdvised} letter="d" disabled={!ready || !mayDiscard} onClick={onDiscard}>
        {t("ladder.key.discard")}
      </Answer>
    </div>
  );
}

/** Buttons that stand in for the answers. A tap that was meant for what they replace is dropped, and the other way round. */
export function Interlude({ sitting, children }: { sitting: Sitting; children: ComponentChildren }): JSX.Element {
  useLayoutEffect(() => {
    sitting.guard();
    return () => sitting.guard();
  }, []);
  return <div class="row">{children}</div>;
}

/** Leads from a run's summary to the next bet. Enter does not press it, so that Enter never stakes a run by accident. */
export function AnotherRun({ sitting, onClick }: { sitting: Sitting; onClick(): void }): JSX.Element {
  const goOn = (): void => {
    sitting.guard(lateTapMs);
    onClick();
  };
  return (
    <Interlude sitting={sitting}>
      <Button class="primary" keys="a" onClick={goOn}>
        {t("key.again")}
      </Button>
    </Interlude>
  );
}

/** `onClick` is unset while there is no question to give a hint for. */
export function HintAid({ sitting, onClick }: { sitting: Sitting; onClick?(): void }): JSX.Element | null {
  if (sitting.table.value?.info.settings?.noAdvice) return null;
  return (
    <Button class="aid" icon="hint" keys="?" disabled={!onClick} onClick={() => onClick?.()}>
      {t("ladder.key.hint")}
    </Button>
  );
}
