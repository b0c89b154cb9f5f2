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
    options?: ErrorOptions,
  ) {
    super(message, options);
  }

  /** Whether the dealer was away or slow. The request may or may not have been carried out. */
  get offline(): boolean {
    return this.code === Code.Unavailable || this.code === Code.DeadlineExceeded;
  }
}

/** Reads the reason in a google.rpc.ErrorInfo, which is not worth a generated file. */
function reasonOf({ details }: ConnectError): Reason | undefined {
  for (const detail of details) {
    if (!("type" in detail) || detail.type !== "google.rpc.ErrorInfo") continue;
    for (const reader = new BinaryReader(detail.value); reader.pos < reader.len; ) {
      const [field, type] = reader.tag();
      if (field === 1) return Reason[reader.string() as keyof typeof Reason];
      reader.skip(type);
    }
  }
  return undefined;
}

/** Converts what a call to `url` threw. */
export function callError(thrown: unknown, url: string): FeltwireError {
  const error = ConnectError.from(thrown);
  // A fetch that gets no answer throws a TypeError.
  if (error.cause instanceof TypeError) {
    return new FeltwireError(`no answer from ${url}`, Code.Unavailable, undefined, { cause: error.cause });
  }
  return new FeltwireError(error.rawMessage, error.code, reasonOf(error));
}
