import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { link } from "@/app/route";
import { Button } from "@/kit/Button";
import { tone } from "@/words/format";
import { t } from "@/words/words";
import { Betting } from "./Betting";
import { Clock } from "./Clock";
import type { Game } from "./game";
import type { Sitting } from "./sitting";
import { netOf, nobody, type Table, tellResult } from "./table";

/** The dealer answers faster than a finger lifts, so the second half of a double tap would meet the next prompt. */
const doubleTapMs = 350;

interface Props {
  sitting: Sitting;
  table: Table<Game>;
}

function Status({ sitting, table }: Props): JSX.Element {
  const remark = sitting.remark.value;
  const prompt = sitting.prompt.value;
  const result = table.result.value;
  const turn = table.turn.value;
  const bettor = table.bettor.value;
  if (sitting.reconnecting.value) {
    const safe = !table.practice && table.position.value !== nobody;
    return (
      <p role="alert">
        <span class="spinner" />
        {t(safe ? "table.reconnecting" : "table.reconnecting_practice")}
      </p>
    );
  }
  if (table.paused.value) return <p role="alert">{t("table.paused")}</p>;
  if (remark) return <p class={remark.bad ? "remark problem" : "remark"}>{remark.text}</p>;
  const bet = prompt?.question.case === "bet" ? prompt.question.value : undefined;
  if (bet && result && bet.maxCents >= bet.minCents)
    return <p class={`result ${tone(netOf(result))}`}>{tellResult(result)}</p>;
  // A bet prompt that comes before the last round has been shown says nothing of how it ended.
  if (prompt) return <p>{prompt.round === table.round && table.ask(prompt)}</p>;
  if (bettor !== nobody)
    return <p>{bettor !== table.position.value && t("match.bettor", { name: table.name(bettor) })}</p>;
  if (turn === nobody) return <p>{table.seats > 1 && t("screen.betting")}</p>;
  return <p>{turn !== table.position.value && t("screen.turn", { name: table.name(turn) })}</p>;
}

function Answers({ sitting, table }: Props): JSX.Element | null {
  const prompt = sitting.prompt.value;
  if (table.position.value === nobody && table.info.name && table.occupants.value.size < table.seats) {
    return (
      <a class="button primary" href={link("play", { table: table.info.name })}>
        {t("play.take_seat")}
      </a>
    );
  }
  const interlude = table.position.value !== nobody && table.game.interlude?.(sitting);
  if (interlude) return interlude;
  if (!prompt) return null;
  switch (prompt.question.case) {
    case "bet":
      return <Betting key={prompt.round} sitting={sitting} table={table} limits={prompt.question.value} />;
    case "challengeOver":
      return (
        <Button class="primary" keys="a" onClick={() => sitting.answer({ case: "again", value: {} })}>
          {t("key.again")}
        </Button>
      );
    default:
      return <table.game.Moves sitting={sitting} prompt={prompt} />;
  }
}

/** What the table is waiting for, and the player's answers. */
export function Dock({ sitting, table }: Props): JSX.Element {
  const answers = useRef<HTMLFieldSetElement>(null);
  const prompt = sitting.prompt.value;
  useLayoutEffect(() => {
    // The button that was pressed has gone. A keyboard or a screen reader carries on from here.
    if (document.activeElement === document.body) answers.current?.focus({ preventScroll: true });
  }, [prompt]);

  const dropSecondTap = (event: MouseEvent): void => {
    if (event.detail === 0 || event.timeStamp - sitting.changedAt > doubleTapMs) return; // a key's click has no detail
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    <div class="dock">
      <div class="status">
        <Status sitting={sitting} table={table} />
        {(prompt || (table.turn.value === nobody && table.bettor.value === nobody)) && <Clock table={table} />}
      </div>
      <fieldset
        ref={answers}
        class="answers"
        tabIndex={-1}
        aria-label={t("play.answers")}
        data-turn={prompt && String(prompt.turnId)}
        onClickCapture={dropSecondTap}
      >
        <Answers sitting={sitting} table={table} />
      </fieldset>
    </div>
  );
}
