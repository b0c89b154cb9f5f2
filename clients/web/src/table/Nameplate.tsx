import "./nameplate.css";
import type { JSX } from "preact";
import { t } from "@/words/words";
import type { Table } from "./table";

/** One for each seat, so that no two people at a table have the same. */
const hues = [85, 235, 15, 160, 305, 55, 195];

/** The style that gives an element a seat's `--seat` colour. With no position it is grey. */
export const seatColour = (position?: number): Record<string, string> => ({
  "--seat": position === undefined ? "#aebbb2" : `oklch(0.82 0.12 ${hues[position % hues.length]})`,
});

interface Person {
  name: string;
  position?: number;
  owner?: boolean;
  away?: boolean;
}

/** A disc in the seat's colour, with the player's initial. The host's has a crown in its place. */
export function Avatar({ person: { name, position, owner, away } }: { person: Person }): JSX.Element {
  return (
    <span class={away ? "avatar away" : "avatar"} style={seatColour(position)} title={owner ? t("company.host") : name}>
      {owner ? (
        <svg viewBox="0 0 24 24" role="img" aria-label={t("company.host")}>
          <path d="M4 18L2.5 7 8 11.5 12 4l4 7.5L21.5 7 20 18z" />
        </svg>
      ) : (
        <span aria-hidden="true" data-initial={[...name][0]?.toUpperCase()} />
      )}
    </span>
  );
}

/** Who has a seat at a shared table. */
export function Nameplate({ table, position }: { table: Table; position: number }): JSX.Element {
  const occupant = table.occupants.value.get(position);
  return (
    <span class="nameplate">
      {occupant && <Avatar person={occupant} />}
      <bdi>{position === table.position.value ? t("hand.you") : table.name(position)}</bdi>
    </span>
  );
}
