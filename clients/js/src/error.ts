import { BinaryReader } from "@bufbuild/protobuf/wire";
import { Code, ConnectError } from "@connectrpc/connect";
import { Reason } from "./gen/feltwire/dealer/v1/reason_pb.js";

/** Why a call failed, or a stream ended. */
export class FeltwireError extends Error {
  override readonly name = "FeltwireError";

  constructor(
    message: string,
    /** The gRPC status. A dealer that is out of reach gives `Unavailable`. */
    readonly code: Code,
    /** The dealer's reason. It is `UNSPECIFIED` if the dealer gave none, or one that is newer than this package. */
    readonly reason = Reason.UNSPECIFIED,
    /** The request's field that is to blame, by its name in the protos, such as "amount_cents". Otherwise empty. */
    readonly field = "",
    options?: ErrorOptions,
  ) {
    super(message, options);
  }

  /** Whether the dealer was away or slow. The request may or may not have been carried out. */
  get offline(): boolean {
    return this.code === Code.Unavailable || this.code === Code.DeadlineExceeded;
  }
}

/** Returns each value of a string or message field. A google.rpc.ErrorInfo is too small to be worth generated code. */
function valuesOf(message: Uint8Array, wanted: number): Uint8Array[] {
  const values = [];
  for (const reader = new BinaryReader(message); reader.pos < reader.len; ) {
    const [field, type] = reader.tag();
    if (field === wanted) values.push(reader.bytes());
    else reader.skip(type);
  }
  return values;
}

const textOf = (message: Uint8Array, field: number): string => new TextDecoder().decode(valuesOf(message, field)[0]);

/** Converts what a call to `url` threw. */
export function callError(thrown: unknown, url: string): FeltwireError {
  const { rawMessage, code, cause, details } = ConnectError.from(thrown);
  // A fetch that gets no answer throws a TypeError.
  if (cause instanceof TypeError) {
    return new FeltwireError(`no answer from a dealer's web page at ${url}`, Code.Unavailable, undefined, "", {
      cause,
    });
  }
  for (const detail of details) {
    if (!("type" in detail) || detail.type !== "google.rpc.ErrorInfo") continue;
    const reason = Reason[textOf(detail.value, 1) as keyof typeof Reason];
    const field = valuesOf(detail.value, 3).find((entry) => textOf(entry, 1) === "field");
    return new FeltwireError(rawMessage, code, reason, field && textOf(field, 2));
  }
  // A value that does not fit its field, such as 10.5 cents, fails before it is sent.
  const unfit = /cannot encode field \S+\.(\w+) to binary: (.*)/.exec(rawMessage);
  if (unfit) return new FeltwireError(`${unfit[1]}: ${unfit[2]}`, Code.InvalidArgument, Reason.BAD_REQUEST, unfit[1]);
  return new FeltwireError(rawMessage, code);
}
