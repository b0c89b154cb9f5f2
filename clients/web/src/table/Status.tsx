import type { JSX } from "preact";
import { tone } from "@/words/format";
import { t } from "@/words/words";
import { tellAbsence, tellHold } from "./Between";
import type { Sitting } from "./sitting";
import { isBigWin, netOf, nobody, type Table, tellResult } from "./table";

interface Props {
  sitting: Sitting;
  table: Table;
}

/** Says what the table is waiting for. */
function tellWait({ sitting, table }: Props): string {
  const prompt = sitting.asked.value;
  const [own, turn, bettor] = [table.position.value, table.turn.value, table.bettor.value];
  const hold = sitting.openWager?.possible === false ? "" : tellHold(table);
  if (hold) return hold;
  if (sitting.prompt.value) return prompt ? table.ask(prompt) : "";
  if (bettor !== nobody) return bettor === own ? "" : t("match.bettor", { name: table.name(bettor) });
  if (turn === nobody) return table.seats > 1 ? t("screen.betting") : "";
  return turn === own ? "" : t("screen.turn", { name: table.name(turn) });
}

/** The line above the answers. A round's result stays there until the next bet is begun, with any remark beneath it. */
export function Status({ sitting, table }: Props): JSX.Element {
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

  const wager = sitting.openWager;
  const problem = wager?.possible && wager.problem;
  if (problem) {
    return (
      <p class="problem" role="alert">
        {problem}
      </p>
    );
  }
  const absence = tellAbsence(sitting, table);
  const remark = sitting.remark.value ?? (absence ? { text: absence, bad: false } : undefined);
  const note = remark && <p class={remark.bad ? "remark problem" : "remark"}>{remark.text}</p>;
  const result = table.result.value;
  const wait = tellWait({ sitting, table });
  if (!result || sitting.betBegun) return note ?? <p>{wait}</p>;
  return (
    <div>
      <p class={`result ${isBigWin(result) ? "big" : tone(netOf(result))}`}>{tellResult(result)}</p>
      {note}
      {!wager?.possible && wait && <p class="wait">{wait}</p>}
    </div>
  );
}
