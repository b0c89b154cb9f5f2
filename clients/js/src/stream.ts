import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import { Code } from "@connectrpc/connect";
import type { Options } from "./client.js";
import { FeltwireError } from "./error.js";
import { type CommandSchema, JoinSchema } from "./gen/feltwire/dealer/v1/command_pb.js";
import {
  PlayRequestSchema,
  PlayResponseSchema,
  WatchRequestSchema,
  WatchResponseSchema,
} from "./gen/feltwire/dealer/v1/dealer_pb.js";
import type { Event } from "./gen/feltwire/dealer/v1/event_pb.js";
import { Reason } from "./gen/feltwire/dealer/v1/reason_pb.js";
import { Socket } from "./socket.js";

/** What a command asks for, such as `{ case: "bet", value: { amountCents: 1000n } }`. */
export type Ask = NonNullable<MessageInitShape<typeof CommandSchema>["kind"]>;

/** A seat to take, the name of a table to watch, or any other request to watch, such as `{ watch: { match: "cup" } }`. */
export type Place =
  MessageInitShape<typeof JoinSchema> | string | { watch: MessageInitShape<typeof WatchRequestSchema> };

export interface TableListener {
  /** Gets the events in order. Each connection starts with a Snapshot, which replaces all that was known. */
  events(events: Event[]): void;
  /** The connection or the seat is lost for now, and the stream is coming back. Any open prompt is void. */
  lost?(why: FeltwireError): void;
  /** The dealer has ended the stream for good. After `leave`, the reason is `LEFT`. */
  ended(why: FeltwireError): void;
}

/** An answer to a prompt that gets no event for this long has been lost with its connection. */
const answerMs = 10_000;
/** How long to listen after leaving, for the secret of the shoe. */
const farewellMs = 3000;

const request = (kind: Ask, turnId = 0n): Uint8Array<ArrayBuffer> =>
  toBinary(PlayRequestSchema, create(PlayRequestSchema, { commands: [{ turnId, kind }] }));

/** Returns why an event is its seat's last, if it is: the seat was detached, or its Join was refused. */
function endingOf({ kind, sequence }: Event): FeltwireError | undefined {
  if (kind.case !== "detached" && (kind.case !== "refusal" || sequence)) return undefined;
  const { message, reason } = kind.value;
  const passing = kind.case === "detached" ? kind.value.rejoin : reason === Reason.UNAVAILABLE;
  return new FeltwireError(message, passing ? Code.Unavailable : Code.FailedPrecondition, reason);
}

/**
 * One seat, or one spectator, over a WebSocket. It comes back by itself after a broken connection or a restart of the
 * dealer. Node.js has WebSocket from version 22, and in version 20 with `--experimental-websocket`.
 */
export class TableStream {
  private readonly socket: Socket;
  private readonly watching: boolean;
  private timer?: ReturnType<typeof setTimeout>;
  private paused = false;
  private leaving = false;

  constructor(
    options: Options,
    place: Place,
    private readonly listener: TableListener,
  ) {
    const asked = typeof place === "string" ? { watch: { table: place } } : place;
    const watch = "watch" in asked ? create(WatchRequestSchema, asked.watch) : undefined;
    const join = create(JoinSchema, "watch" in asked ? {} : asked);
    this.watching = watch !== undefined;
    const clientId = crypto.getRandomValues(new BigUint64Array(1))[0];
    let attempt = 0;
    this.socket = new Socket(options, this.watching ? "Watch" : "Play", {
      endsWithSocket: !join.table && join.settings?.practice !== undefined,
      notFound: watch?.match ? Reason.MATCH_NOT_FOUND : Reason.TABLE_NOT_FOUND,
      greeting: () =>
        watch
          ? toBinary(WatchRequestSchema, watch)
          : request({ case: "join", value: { ...join, clientId: clientId ?? 0n, attempt: ++attempt } }),
      received: (frame) =>
        this.receive(fromBinary(this.watching ? WatchResponseSchema : PlayResponseSchema, frame).events),
      lost: (why) => {
        clearTimeout(this.timer);
        if (this.leaving) this.end();
        else listener.lost?.(why);
      },
      refused: (why) => this.end(why),
    });
  }

  /**
   * Sends a command, which quotes the `turnId` of the prompt that it answers, if any. It reports whether there was a
   * connection to send it on. If an answer is lost, the next Snapshot has the prompt again.
   */
  send(kind: Ask, turnId = 0n): boolean {
    if (this.leaving || !this.socket.send(request(kind, turnId))) return false;
    if (turnId) {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.paused || this.socket.reopen(), answerMs);
    }
    return true;
  }

  /** Gives up the seat. At a table with a clock, an open hand then stands. */
  leave(): void {
    if (this.leaving || this.socket.closed) return;
    const sent = !this.watching && this.send({ case: "leave", value: {} });
    this.leaving = true;
    clearTimeout(this.timer);
    if (sent) this.timer = setTimeout(() => this.end(), farewellMs);
    else this.end();
  }

  /** Ends the stream, and keeps the seat for a later Join. The listener hears no more. */
  close(): void {
    clearTimeout(this.timer);
    this.socket.close();
  }

  private end(why = new FeltwireError("the seat left", Code.Canceled, Reason.LEFT)): void {
    this.close();
    this.listener.ended(why);
  }

  private receive(events: Event[]): void {
    for (const { kind } of events) {
      if (kind.case !== "chat" && !this.leaving) clearTimeout(this.timer);
      if (kind.case === "pause") this.paused = kind.value.paused;
      if (kind.case === "snapshot") {
        this.paused = false;
        this.socket.resetBackoff();
      }
    }
    this.listener.events(events.filter((event) => !endingOf(event)));
    const why = events.map(endingOf).find(Boolean);
    if (!why || this.socket.closed) return;
    if (why.offline) this.socket.reopen(why);
    else this.end(why);
  }
}
