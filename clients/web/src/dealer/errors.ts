import { ReasonSchema } from "@gen/dealer/v1/reason_pb";
import { FeltwireError } from "feltwire";
import { isFailedScript } from "@/kit/scripts";
import { known, t, word } from "@/words/words";

/** Returns the Reason of a failed call as the catalogues write it, or "". */
export const reasonOf = (error: unknown): string =>
  error instanceof FeltwireError && error.reason ? word(ReasonSchema, error.reason) : "";

/** Reports whether the dealer is out of reach. */
export const isOffline = (error: unknown): boolean => error instanceof FeltwireError && error.offline;

/** A failure that this page has worded for the player, and that trying again will not mend. */
export class PlayerError extends Error {}

const lastingReasons = /^(bad_request|bad_rules|not_allowed|table_closed|\w+_not_found)$/;

/** Reports whether a request that was refused for this reason may succeed if it is made again. */
export const reasonMayPass = (reason = 0): boolean => !lastingReasons.test(word(ReasonSchema, reason));

/** Reports whether trying again may get past a failure. */
export const mayPass = (error: unknown): boolean =>
  error instanceof FeltwireError ? reasonMayPass(error.reason) : !(error instanceof PlayerError);

/** Words a Refusal or a Detached. The dealer's own message is in English and is for programmers, so it is not shown. */
export function explainReason({ reason = 0 }: { reason?: number }): string {
  const id = `reason.${word(ReasonSchema, reason)}`;
  return t(known(id) ? id : "app.failed");
}

/** Words a failure of any kind. A player never reads the text of the dealer's error, or of a library's. */
export function explain(error: unknown): string {
  if (error instanceof PlayerError) return error.message;
  if (isOffline(error)) return t("app.offline");
  if (isFailedScript(error)) return t("app.script_failed");
  console.warn(error);
  return error instanceof FeltwireError ? explainReason(error) : t("app.failed");
}
