import type { BetPrompt } from "@gen/dealer/v1/event_pb";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "@/kit/Button";
import { Chip, denominations } from "@/kit/Chips";
import { useKeys } from "@/kit/keys";
import { sound } from "@/kit/sound";
import { chips } from "@/words/format";
import { t } from "@/words/words";
import { SideBets, type Sides, sumOf } from "./SideBets";
import type { Sitting } from "./sitting";
import type { Table } from "./table";

const maxDigits = 10;
const usualCents = 1000n;

type Limits = Pick<BetPrompt, "minCents" | "maxCents">;

const clamp = (cents: bigint, { minCents, maxCents }: Limits): bigint =>
  cents < minCents ? minCents : cents > maxCents ? maxCents : cents;

/** Returns the bet to start from. It is never the whole balance, unless the player has chosen as much before. */
function suggest(last: bigint, limits: Limits): bigint {
  if (last > 0n && last <= limits.maxCents) return clamp(last, limits);
  return usualCents < limits.maxCents ? clamp(usualCents, limits) : limits.minCents;
}

/** Returns the next round amount above or below one. */
function step(from: bigint, up: boolean, limits: Limits): bigint {
  const stops = [limits.minCents];
  for (let unit = 1n; 100n * unit < limits.maxCents; unit *= 10n) {
    stops.push(100n * unit, 100n * ((5n * unit) / 2n), 500n * unit);
  }
  const sorted = [...stops, limits.maxCents].map((stop) => clamp(stop, limits)).sort((a, b) => Number(a - b));
  return (up ? sorted.find((stop) => stop > from) : sorted.findLast((stop) => stop < from)) ?? clamp(from, limits);
}

/** The amount as written, and what wrote it: more of the same adds to it, and anything else starts afresh. */
interface Entry {
  digits: string;
  by: "chips" | "typing" | "steps";
}

interface Props {
  sitting: Sitting;
  table: Table;
  limits: BetPrompt;
}

function Wager({ sitting, table, limits }: Props): JSX.Element {
  const [entry, setEntry] = useState<Entry>({ digits: String(suggest(table.lastBet, limits) / 100n), by: "steps" });
  const cents = 100n * BigInt(entry.digits);
  const purse = table.purse.value;
  const covers = (stakes: Sides): boolean => !purse || purse.unlimited || cents + sumOf(stakes) <= purse.balanceCents;
  const [sides, setSides] = useState(covers(table.lastSides) ? table.lastSides : {});
  const allowed = cents === clamp(cents, limits) && covers(sides);
  const set = (amount: bigint, by: Entry["by"]): void => setEntry({ digits: String(clamp(amount, limits) / 100n), by });
  const type = (text: string): void =>
    setEntry({ digits: text.normalize("NFKC").replace(/\D/g, "").slice(0, maxDigits), by: "typing" });

  useLayoutEffect(() => {
    sitting.wager.value = allowed ? cents : 0n;
  }, [cents]);

  useKeys((key) => {
    if (/^\d$/.test(key)) type((entry.by === "typing" ? entry.digits : "") + key);
    else if (key === "Backspace") type(entry.digits.slice(0, -1));
    else if (key.startsWith("Arrow")) set(step(cents, key === "ArrowUp" || key === "ArrowRight", limits), "steps");
    else return false;
    return true;
  });

  const add = (worth: bigint): void => {
    sound("chip");
    set(entry.by === "chips" ? cents + worth : worth, "chips");
  };

  /** Past the most that the table or the balance allows, a side bet starts again from nothing. */
  const raise = (name: string, bounds: Limits): void => {
    const now = sides[name] ?? 0n;
    const raised = { ...sides, [name]: step(now, true, bounds) };
    sound("chip");
    setSides(raised[name] !== now && covers(raised) ? raised : { ...sides, [name]: 0n });
  };

  const clear = (): void => {
    set(limits.minCents, "steps");
    setSides({});
  };

  const offer = limits.sideBets;
  const sideBets = Object.entries(sides).flatMap(([name, amountCents]) => (amountCents ? { name, amountCents } : []));
  return (
    <form
      class="wager"
      onSubmit={(event) => {
        event.preventDefault();
        if (sitting.answer({ case: "bet", value: { amountCents: cents, sideBets } })) sound("chip");
      }}
    >
      {offer && <SideBets table={table} offer={offer} sides={sides} onRaise={(name) => raise(name, offer)} />}
      <div class="tray">
        {denominations.map((worth) => (
          <button
            key={worth}
            type="button"
            disabled={worth > limits.maxCents}
            aria-label={t("bet.chip", { amount: worth })}
            onClick={() => add(worth)}
          >
            <Chip cents={worth} label={chips(worth)} />
          </button>
        ))}
        <Button class="round" icon="close" onClick={clear}>
          {t("bet.clear")}
        </Button>
      </div>
      <div class="row">
        <label class="amount">
          <small>{t("screen.bet")}</small>
          <input
            inputMode="numeric"
            autoComplete="off"
            value={entry.digits}
            aria-invalid={!allowed}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => type(event.currentTarget.value)}
          />
        </label>
        <Button class="primary" keys="Enter" disabled={!allowed}>
          {t("key.deal")}
        </Button>
        {limits.mayPlayFree && <PlayFree sitting={sitting} />}
        {table.seats > 1 && <SitOut sitting={sitting} />}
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
  const { sitting, table, limits } = props;
  if (limits.maxCents >= limits.minCents && limits.maxCents > 0n) return <Wager {...props} />;
  return (
    <div class="row">
      {limits.mayPlayFree && <PlayFree sitting={sitting} only />}
      {limits.canRefill && (
        <Button class="primary" keys="f" onClick={() => sitting.answer({ case: "refill", value: {} })}>
          {t("key.refill")}
        </Button>
      )}
      {table.seats > 1 && <SitOut sitting={sitting} />}
    </div>
  );
}
