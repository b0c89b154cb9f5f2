import { batch } from "@preact/signals";

/** With more than this waiting, the table is playing faster than it can be shown. */
const longestQueue = 80;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Shows things one after another, as a dealer lays cards. It paces only the picture: prompts do not wait for it. */
export class Pacer {
  private readonly queue: { pauseMs: number; show(): void }[] = [];
  private timer = 0;

  add(pauseMs: number, show: () => void): void {
    this.queue.push({ pauseMs, show });
    if (reducedMotion.matches || document.hidden || this.queue.length > longestQueue) this.flush();
    else if (!this.timer) this.advance();
  }

  /** Shows all that is waiting, now. */
  flush(): void {
    clearTimeout(this.timer);
    this.timer = 0;
    batch(() => {
      for (const { show } of this.queue.splice(0)) show();
    });
  }

  private advance(): void {
    while (this.queue[0]?.pauseMs === 0) this.queue.shift()?.show();
    const next = this.queue[0];
    if (!next) return;
    this.timer = window.setTimeout(() => {
      this.timer = next.pauseMs = 0;
      batch(() => this.advance());
    }, next.pauseMs);
  }
}
