import { BinaryReader } from "@bufbuild/protobuf/wire";
import { Code, ConnectError } from "@connectrpc/connect";
import { ReasonSchema } from "@gen/dealer/v1/reason_pb";
import { known, t, word } from "@/words/words";

/** Returns the Reason of a failed call as the catalogues write it, or "". */
export function reasonOf(error: unknown): string {
  for (const detail of error instanceof ConnectError ? error.details : []) {
    if (!("type" in detail) || detail.type !== "google.rpc.ErrorInfo") continue;
    for (const reader = new BinaryReader(detail.value); reader.pos < reader.len; ) {
      const [field, type] = reader.tag();
      if (field === 1) return reader.string().toLowerCase();
      reader.skip(type);
    }
  }
  return "";
}

/** Reports whether the dealer is out of reach. A fetch that never arrived has a TypeError for its cause. */
export function isOffline(error: unknown): boolean {
  if (!(error instanceof ConnectError)) return false;
  return error.cause instanceof TypeError || error.code === Code.Unavailable || error.code === Code.DeadlineExceeded;
}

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
  if (error instanceof ConnectError) return tell(reasonOf(error), error.rawMessage);
  return error instanceof Error ? error.message : String(error);
}
