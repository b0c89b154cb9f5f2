import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "@/words/words";
import type { Table } from "./table";

const tickMs = 200;
const urgentSeconds = 5;

/** Fits a time of up to a week in two digits. */
function brief(seconds: number): string {
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (minutes > 99) return hours > 47 ? `${Math.floor(hours / 24)}d` : `${hours}h`;
  return seconds > 99 ? `${minutes}′` : String(seconds);
}

/** The seconds left, in a ring that drains. It draws nothing while no clock runs. */
export function Clock({ table }: { table: Table }): JSX.Element | null {
  const clock = table.clock.value;
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = clock && setInterval(() => tick(Date.now()), tickMs);
    return () => clearInterval(timer);
  }, [clock]);
  if (!clock) return null;
  const leftMs = Math.max(clock.to - Date.now(), 0);
  const count = Math.ceil(leftMs / 1000);
  return (
    <span
      class={count <= urgentSeconds ? "clock urgent" : "clock"}
      style={{ "--left": leftMs / (clock.to - clock.from) }}
      role="timer"
      aria-label={t("prompt.seconds", { count })}
    >
      {brief(count)}
    </span>
  );
}
