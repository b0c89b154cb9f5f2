import { ReasonSchema } from "@gen/dealer/v1/reason_pb";
import { FeltwireError } from "feltwire";
import { known, t, word } from "@/words/words";

/** Returns the Reason of a failed call as the catalogues write it, or "". */
export const reasonOf = (error: unknown): string =>
  error instanceof FeltwireError && error.reason ? word(ReasonSchema, error.reason) : "";

/** Reports whether the dealer is out of reach. */
export const isOffline = (error: unknown): boolean => error instanceof FeltwireError && error.offline;

// The dealer's message is in English. For these reasons it names particulars that the player needs.
const particular = ["bad_request", "bad_rules", "limit_reached"];

function tell(reason: string, message: string): string {
  if (!known(`reason.${reason}`)) return message;
  return particular.includes(reason) ? `${t(`reason.${reason}`)} (${message})` : t(`reason.${reason}`);
}

/** Words a Refusal or a Detached. */
export const explainReason = (event: { reason: number; message: string }): string =>
  tell(word(ReasonSchema, event.reason), event.message);

/** Words a failure of any kind. */
export function explain(error: unknown): string {
  if (isOffline(error)) return t("app.offline");
  if (error instanceof FeltwireError) return tell(reasonOf(error), error.message);
  return error instanceof Error ? error.message : String(error);
}
