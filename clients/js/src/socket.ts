import { Code } from "@connectrpc/connect";
import { DealerService } from "@gen/dealer/v1/dealer_pb";
import { origin, reportRefusedToken, token } from "./client";

const firstWaitMs = 250;
const longestWaitMs = 3000;
/** A page hidden for this long may have slept, and its socket may be dead without knowing it. */
const sleepMs = 20_000;
/** The gateway closes a socket with this plus the gRPC code. */
const closeBase = 4000;
const worthRetrying = [Code.Canceled, Code.Unavailable, Code.ResourceExhausted, Code.DeadlineExceeded];

export interface StreamListener {
  /** Whether the table would end with the socket, which is then not replaced on mere suspicion. */
  precious: boolean;
  /** Returns the first request, each time that the socket opens. */
  greeting(): Uint8Array<ArrayBuffer>;
  received(frame: Uint8Array): void;
  /** The socket is lost, and another is on its way. */
  lost(): void;
  /** The dealer has refused the stream for good. */
  refused(code: Code, message: string): void;
}

/** A WebSocket to one of the dealer's streams, which opens again whenever it breaks. */
export class Stream {
  private socket?: WebSocket;
  private waitMs = firstWaitMs;
  private timer = 0;
  private hiddenAt = Date.now();
  private readonly ending = new AbortController();

  constructor(
    private readonly method: "Play" | "Watch",
    private readonly listener: StreamListener,
  ) {
    const { signal } = this.ending;
    addEventListener("online", () => this.socket || this.open(), { signal });
    addEventListener("offline", () => this.suspect(), { signal });
    document.addEventListener("visibilitychange", () => this.wake(), { signal });
    this.open();
  }

  /** Reports whether the frame could be sent. */
  send(frame: Uint8Array<ArrayBuffer>): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(frame);
    return true;
  }

  /** Says that the stream works, so that the next break is retried at once. */
  proven(): void {
    this.waitMs = firstWaitMs;
  }

  reopen(): void {
    this.drop();
    this.listener.lost();
    this.timer = window.setTimeout(() => this.open(), this.waitMs * (0.5 + Math.random()));
    this.waitMs = Math.min(2 * this.waitMs, longestWaitMs);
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
    if (!this.listener.precious) this.reopen();
  }

  private drop(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private open(): void {
    this.drop();
    const socket = new WebSocket(`${origin.replace(/^http/, "ws")}${DealerService.typeName}/${this.method}`);
    this.socket = socket;
    const secret = token.peek();
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      socket.send(JSON.stringify({ token: secret }));
      socket.send(this.listener.greeting());
    };
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => this.listener.received(new Uint8Array(data));
    socket.onclose = ({ code, reason }) => {
      if (code <= closeBase || worthRetrying.includes(code - closeBase)) return this.reopen();
      this.close();
      if (code - closeBase === Code.Unauthenticated) reportRefusedToken(secret);
      this.listener.refused(code - closeBase, reason);
    };
  }
}
