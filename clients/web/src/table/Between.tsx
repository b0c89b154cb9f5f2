import type { MessageInitShape } from "@bufbuild/protobuf";
import type { ControlTableRequestSchema } from "@gen/dealer/v1/company_pb";
import type { JSX } from "preact";
import { dealer } from "@/dealer/client";
import { explain } from "@/dealer/errors";
import { Button } from "@/kit/Button";
import { t } from "@/words/words";
import type { Sitting } from "./sitting";
import { nobody, type Table } from "./table";

interface Props {
  sitting: Sitting;
  table: Table;
}

/** Says why no clock runs between rounds at a shared table, or returns "". */
export function tellHold(table: Table): string {
  if (table.seats === 1 || !table.company.betting.value) return "";
  if (table.company.paused.value) return t(table.info.owned ? "company.you_paused" : "company.host_paused");
  const alone = table.position.value !== nobody && table.occupants.value.size === 1 && !table.clock.value;
  return alone && !table.staked ? t("company.alone") : "";
}

/** Tells the player that the table went on without them, or will, or returns "". */
export function tellAbsence(sitting: Sitting, table: Table): string {
  if (!sitting.prompt.value) return table.company.missed.value;
  if (table.occupants.value.get(table.position.value)?.away) return t("company.you_are_away");
  return table.result.value ? table.company.missed.value : ""; // It explains a turn that timed out and ended the round.
}

/** The host's buttons for the next deal. */
export function DealControls({ sitting, table }: Props): JSX.Element {
  const paused = table.company.paused.value;
  const anyBets = table.company.betting.value && [...table.occupants.value.values()].some(({ betCents }) => betCents);
  const control = (action: MessageInitShape<typeof ControlTableRequestSchema>["action"]): void => {
    dealer.controlTable({ name: table.info.name, action }).catch((error) => sitting.say(explain(error), true));
  };
  return (
    <div class="row">
      <Button onClick={() => control({ case: "paused", value: !paused })}>
        {t(paused ? "company.resume" : "company.pause")}
      </Button>
      <Button disabled={!anyBets} onClick={() => control({ case: "dealNow", value: { round: table.round } })}>
        {t("company.deal_now")}
      </Button>
    </div>
  );
}

/** What a player at a named table can do while they are not asked anything: come back, or as the host, deal. */
export function Between({ sitting, table }: Props): JSX.Element | null {
  const own = table.occupants.value.get(table.position.value);
  const betting = table.company.betting.value;
  if (!own || !table.info.name || sitting.prompt.value || sitting.reconnecting.value) return null;
  const back = () => sitting.send({ case: "back", value: {} });
  return (
    <>
      {betting && table.info.owned && (table.seats > 1 || table.company.paused.value) && (
        <DealControls sitting={sitting} table={table} />
      )}
      {(own.away || (own.sittingOut && betting)) && (
        <Button class="primary" keys="b" onClick={back}>
          {t(own.away ? "company.back" : "company.deal_me_in")}
        </Button>
      )}
    </>
  );
}
