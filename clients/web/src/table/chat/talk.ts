import { type Chat, ReactionSchema } from "@gen/dealer/v1/chat_pb";
import type { Event } from "@gen/dealer/v1/event_pb";
import { Reason } from "@gen/dealer/v1/reason_pb";
import { signal } from "@preact/signals";
import { explainReason } from "@/dealer/errors";
import { stored } from "@/kit/stored";
import { known, t, word } from "@/words/words";
import { toldApart } from "../names";
import type { Sitting } from "../sitting";

const linesKept = 100;
const bubbleMs = 6000;

export interface Line {
  id: number;
  name: string;
  tag: string;
  text: string;
  /** Whether it is still shown over the felt. */
  fresh: boolean;
}

/** The tags of the players whom this browser does not hear, at any table. */
export const muted = stored<string[]>("muted", []);

export function mute(tag: string, on: boolean): void {
  muted.value = [...muted.value.filter((other) => other !== tag), ...(on ? [tag] : [])];
}

/** Words a reaction, or returns "" for one that is newer than this page. */
export function tellReaction(reaction: number): string {
  const id = `reaction.${word(ReactionSchema, reaction)}`;
  return known(id) ? t(id) : "";
}

/** What has been said in one sitting. */
export class Talk {
  readonly lines = signal<Line[]>([]);
  /** Why the player's last words were refused. */
  readonly refusal = signal("");

  constructor(private readonly sitting: Sitting) {}

  /** Reports whether it was sent. */
  say(what: { case: "text"; value: string } | { case: "reaction"; value: number }): boolean {
    const sent = this.sitting.send({ case: "say", value: { what } });
    this.refusal.value = sent ? "" : t("app.offline");
    return sent;
  }

  readonly listen = ({ kind }: Event): void => {
    if (kind.case === "chat") this.hear(kind.value);
    if (kind.case !== "refusal" || kind.value.turnId) return;
    this.refusal.value = kind.value.reason === Reason.LIMIT_REACHED ? t("talking.too_fast") : explainReason(kind.value);
    this.sitting.remark.value = { text: this.refusal.value, bad: true };
  };

  private hear(chat: Chat): void {
    const what = chat.said?.what;
    const text = what?.case === "reaction" ? tellReaction(what.value) : what?.value;
    const table = this.sitting.table.value;
    if (!text || !table || muted.value.includes(chat.tag)) return;
    const name = toldApart(chat, table.occupants.value.values());
    const id = (this.lines.value.at(-1)?.id ?? 0) + 1;
    this.lines.value = [...this.lines.value.slice(1 - linesKept), { id, name, tag: chat.tag, text, fresh: true }];
    table.tell(t("chat.says", { name, said: text }));
    setTimeout(() => {
      this.lines.value = this.lines.value.map((line) => (line.id === id ? { ...line, fresh: false } : line));
    }, bubbleMs);
  }
}
