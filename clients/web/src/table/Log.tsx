import type { JSX } from "preact";
import type { Table } from "./table";

/** The table in sentences: read out by a screen reader, and shown where the screen is wide. */
export function Log({ table }: { table: Table }): JSX.Element {
  return (
    <div class="log" role="log" aria-live="polite">
      {table.lines.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
