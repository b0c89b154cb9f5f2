import { Code } from "@connectrpc/connect";
import { backoffMs } from "./backoff.js";
import { baseOf, type Options, tokenOf } from "./client.js";
import { FeltwireError } from "./error.js";
import { DealerService } from "./gen/feltwire/dealer/v1/dealer_pb.js";
import { Reason } from "./gen/feltwire/dealer/v1/reason_pb.js";

/** A page hidden for this long may have slept, and its socket may be dead without knowing it. */
const sleepMs = 20_000;
/** The gateway closes a socket with this plus the gRPC code. */
const closeBase = 4000;
const worthRetrying = [Code.Canceled, Code.Unavailable, Code.ResourceExhausted, Code.DeadlineExceeded];
/** A close frame has no room for a reason, but each of these codes has only one. */
const reasons: Partial<Record<Code, Reason>> = {
  [Code.PermissionDenied]: Reason.BANNED,
  [Code.Unauthenticated]: Reason.BAD_TOKEN,
};

export interface SocketListener {
  /** Whether the table would end with the socket, which is then replaced only when it is known to be broken. */
  endsWithSocket: boolean;
  /** What a close with NOT_FOUND means, which depends on what was asked for. */
  notFound: Reason;
  /** Returns the first request, each time that the socket opens. */
  greeting(): Uint8Array<ArrayBuffer>;
  received(frame: Uint8Array): void;
  /** The socket is lost, and another is on its way. */
  lost(why: FeltwireError): void;
  /** The dealer has refused the stream for good. */
  refused(why: FeltwireError): void;
}

/** A WebSocket to one of the dealer's streams, which opens again whenever it breaks. */
export class Socket {
  private socket?: WebSocket;
  private failures = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private hiddenAt = Date.now();
  private readonly ending = new AbortController();

  constructor(
    private readonly options: Options,
    private readonly method: "Play" | "Watch",
    private readonly listener: SocketListener,
  ) {
    if (typeof WebSocket === "undefined") {
      throw new FeltwireError(
        "streams need Node.js 22, or Node.js 20 with --experimental-websocket",
        Code.Unimplemented,
      );
    }
    const { signal } = this.ending;
    if (typeof document !== "undefined") {
      addEventListener("online", () => this.socket || this.open(), { signal });
      addEventListener("offline", () => this.suspect(), { signal });
      document.addEventListener("visibilitychange", () => this.wake(), { signal });
    }
    this.open();
  }

  get closed(): boolean {
    return this.ending.signal.aborted;
  }

  /** Reports whether the frame could be sent. */
  send(frame: Uint8Array<ArrayBuffer>): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(frame);
    return true;
  }

  /** Notes that the stream works, so that the next break is retried at once. */
  resetBackoff(): void {
    this.failures = 0;
  }

  reopen(why = new FeltwireError("the connection was lost", Code.Unavailable)): void {
    if (this.closed) return;
    this.drop();
    this.timer = setTimeout(() => this.open(), backoffMs(this.failures++));
    this.listener.lost(why);
  }

  close(): void {
    this.ending.abort();
    this.drop();
  }

  private wake(): void {
    if (document.hidden) this.hiddenAt = Date.now();
    else if (Date.now() - this.hiddenAt > sleepMs) this.suspect();
  }

  private suspect(): void {
    if (!this.listener.endsWithSocket) this.reopen();
  }

  private drop(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = this.socket.onerror = null;
    this.socket.close();
    this.socket = undefined;
  }

  private open(): void {
    this.drop();
    const base = baseOf(this.options).replace(/^http/, "ws");
    const socket = new WebSocket(`${base}/${DealerService.typeName}/${this.method}`);
    this.socket = socket;
    const token = tokenOf(this.options);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      socket.send(JSON.stringify({ token }));
      socket.send(this.listener.greeting());
    };
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => this.listener.received(new Uint8Array(data));
    socket.onerror = () => this.reopen(); // Node.js sends no close event for a socket that never opened.
    socket.onclose = ({ code: closeCode, reason: message }) => {
      if (closeCode <= closeBase) return this.reopen();
      const code: Code = closeCode - closeBase;
      const why = new FeltwireError(message, code, code === Code.NotFound ? this.listener.notFound : reasons[code]);
      if (worthRetrying.includes(code)) return this.reopen(why);
      this.close();
      if (code === Code.Unauthenticated) this.options.tokenRefused?.(token);
      this.listener.refused(why);
    };
  }
}
