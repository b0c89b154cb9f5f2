import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { link } from "@/app/route";
import { Button } from "@/kit/Button";
import { t } from "@/words/words";
import { Betting } from "./Betting";
import { Between } from "./Between";
import { Clock } from "./Clock";
import type { Game } from "./game";
import { Recent } from "./Recent";
import { Status } from "./Status";
import type { Sitting } from "./sitting";
import { nobody, type Table } from "./table";

/** How long a result is on show before the next round can be staked. A late tap on the last move then hits nothing. */
const resultMs = 800;

interface Props {
  sitting: Sitting;
  table: Table<Game>;
}

/** Reports whether less than so long has passed since a value, other than undefined, was first seen. */
function useIsNew(value: unknown, ms: number): boolean {
  const [old, setOld] = useState<unknown>(undefined);
  useEffect(() => {
    const timer = setTimeout(() => setOld(value), ms);
    return () => clearTimeout(timer);
  }, [value]);
  return value !== undefined && value !== old;
}

function Answers({ sitting, table }: Props): JSX.Element | null {
  const prompt = sitting.asked.value;
  const wager = sitting.openWager;
  if (table.position.value === nobody && table.info.name && table.occupants.value.size < table.seats) {
    return (
      <a class="button primary" href={link("play", { table: table.info.name })}>
        {t("play.take_seat")}
      </a>
    );
  }
  if (wager) return <Betting sitting={sitting} table={table} wager={wager} />;
  if (prompt?.question.case !== "challengeOver")
    return prompt ? (
      <table.game.Moves sitting={sitting} prompt={prompt} />
    ) : (
      <Between sitting={sitting} table={table} />
    );
  return (
    <Button class="primary" keys="a" onClick={() => sitting.answer({ case: "again", value: {} })}>
      {t("key.again")}
    </Button>
  );
}

/** What the table is waiting for, and the player's answers. */
export function Dock({ sitting, table }: Props): JSX.Element {
  const answers = useRef<HTMLFieldSetElement>(null);
  const prompt = sitting.asked.value;
  const interlude = table.position.value !== nobody && table.game.interlude?.(sitting);
  const showingResult = useIsNew(table.result.value, resultMs) && !interlude;
  const guardedUntil = sitting.guardedUntil.value;
  const guarded = useIsNew(guardedUntil, (guardedUntil ?? 0) - performance.now());

  useLayoutEffect(() => {
    // The button that was pressed has gone. A keyboard or a screen reader carries on from here.
    if (document.activeElement === document.body) answers.current?.focus({ preventScroll: true });
  }, [prompt, showingResult]);

  const dropSecondTap = (event: MouseEvent): void => {
    const byKey = event.detail === 0;
    if (byKey || event.timeStamp > (sitting.guardedUntil.value ?? 0)) return;
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    <>
      <Recent sitting={sitting} />
      <div class="dock">
        <div class="status">
          <Status sitting={sitting} table={table} />
          {(prompt || (table.turn.value === nobody && table.bettor.value === nobody)) && <Clock table={table} />}
        </div>
        <fieldset
          ref={answers}
          class="answers"
          tabIndex={-1}
          disabled={showingResult}
          aria-label={t("play.answers")}
          data-turn={prompt && !showingResult ? String(prompt.turnId) : undefined}
          data-guarded={guarded || undefined}
          onClickCapture={dropSecondTap}
        >
          {interlude || <Answers sitting={sitting} table={table} />}
        </fieldset>
      </div>
    </>
  );
}
