import type { JSX } from "preact";
import { Select } from "@/kit/fields";
import { t } from "@/words/words";

const clocks = [10, 20, 30, 60, 120];

/** Chooses how many seconds a seat has to act. */
export function ClockChoice(field: { value: number; onChange(seconds: number): void }): JSX.Element {
  return (
    <Select label={t("new.clock")} options={clocks.map((count) => [count, t("new.seconds", { count })])} {...field} />
  );
}
