import "./betting.css";
import type { JSX } from "preact";
import { Button } from "@/kit/Button";
import { Chip, denominations } from "@/kit/Chips";
import { useKeys } from "@/kit/keys";
import { sound } from "@/kit/sound";
import { chips } from "@/words/format";
import { t } from "@/words/words";
import { sumOf } from "./sides";
import type { Sitting } from "./sitting";
import type { Table } from "./table";
import type { Wager } from "./wager";

interface Props {
  sitting: Sitting;
  table: Table;
  wager: Wager;
}

/** The chips, and the buttons that change the whole bet. */
function Tray({ wager }: { wager: Wager }): JSX.Element {
  const clink = (change: () => void) => (): void => {
    sound("chip");
    change();
  };
  return (
    <div class="tray">
      {denominations.map((worth) => (
        <button
          key={worth}
          type="button"
          disabled={worth > wager.limits.maxCents}
          aria-label={t("bet.chip", { amount: worth })}
          onClick={clink(() => wager.addChip(worth))}
        >
          <Chip cents={worth} label={chips(worth)} />
        </button>
      ))}
      <Button class="aid" icon="twice" keys="x" disabled={!wager.cents} onClick={clink(() => wager.double())}>
        {t("bet.double")}
      </Button>
      <Button class="aid" icon="undo" keys="u" disabled={!wager.changed} onClick={clink(() => wager.undo())}>
        {t("bet.undo")}
      </Button>
      {wager.mayRebet ? (
        <Button class="aid" icon="repeat" keys="b" onClick={clink(() => wager.rebet())}>
          {t("bet.rebet")}
        </Button>
      ) : (
        <Button class="aid" icon="close" onClick={clink(() => wager.clear())}>
          {t("bet.reset")}
        </Button>
      )}
    </div>
  );
}

function BetBox({ sitting, table, wager }: Props): JSX.Element {
  useKeys((key) => {
    if (/^[\d.,-]$/.test(key)) wager.typeKey(key);
    else if (key === "Backspace") wager.type(wager.text.slice(0, -1));
    else if (key.startsWith("Arrow")) wager.step(key === "ArrowUp" || key === "ArrowRight");
    else return false;
    return true;
  });

  const { cents, sides, problem } = wager;
  const deal = (event: Event): void => {
    event.preventDefault();
    const sideBets = Object.entries(sides).flatMap(([name, amountCents]) => (amountCents ? { name, amountCents } : []));
    if (sitting.answer({ case: "bet", value: { amountCents: cents, sideBets } })) sound("chip");
  };
  return (
    <form class="wager" onSubmit={deal}>
      <Tray wager={wager} />
      <div class="row">
        <label class="amount">
          <small>{t("screen.bet")}</small>
          <input
            inputMode="numeric"
            autoComplete="off"
            maxLength={16}
            value={wager.text}
            aria-invalid={problem !== undefined}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => wager.type(event.currentTarget.value)}
          />
        </label>
        {wager.limits.mayPlayFree && <PlayFree sitting={sitting} />}
        {table.seats > 1 && <SitOut sitting={sitting} />}
        <Button class="primary" keys="Enter" disabled={problem !== undefined}>
          {t("key.deal")}
          {sumOf(sides) > 0n && <small>{t("bet.in_all", { amount: cents + sumOf(sides) })}</small>}
        </Button>
      </div>
    </form>
  );
}

function PlayFree({ sitting, only }: { sitting: Sitting; only?: boolean }): JSX.Element {
  return (
    <Button
      class={only ? "primary" : "lesser"}
      keys={only ? "Enter" : "z"}
      onClick={() => sitting.answer({ case: "bet", value: {} })}
    >
      {t(only ? "key.deal" : "screen.no_bet")}
    </Button>
  );
}

function SitOut({ sitting }: { sitting: Sitting }): JSX.Element {
  return (
    <Button class="lesser" keys="o" onClick={() => sitting.answer({ case: "sitOut", value: {} })}>
      {t("key.sit_out")}
    </Button>
  );
}

/** The answers to a bet prompt. */
export function Betting(props: Props): JSX.Element {
  const { sitting, table, wager } = props;
  if (wager.possible) return <BetBox {...props} />;
  return (
    <div class="row">
      {wager.limits.mayPlayFree && <PlayFree sitting={sitting} only />}
      {wager.limits.canRefill && (
        <Button class="primary" keys="f" onClick={() => sitting.answer({ case: "refill", value: {} })}>
          {t("key.refill")}
        </Button>
      )}
      {table.seats > 1 && <SitOut sitting={sitting} />}
    </div>
  );
}
