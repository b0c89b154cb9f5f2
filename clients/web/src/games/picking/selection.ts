import type { Prompt } from "@gen/dealer/v1/event_pb";
import { signal } from "@preact/signals";
import { explain, reasonOf } from "@/dealer/errors";
import { sound } from "@/kit/sound";
import type { Sitting } from "@/table/sitting";
import { t } from "@/words/words";

/** The cards that the player has picked, and what the dealer says that they would score. */
export class Selection<Scored> {
  /** Places in the hand, in the order in which they were picked. */
  readonly picked = signal<number[]>([]);
  /** It lags behind `picked` until the dealer answers. */
  readonly preview = signal<{ of: number[]; scored: Scored } | undefined>(undefined);

  constructor(
    private readonly score: (prompt: Prompt) => Promise<Scored | undefined>,
    private readonly tell: (scored: Scored) => string,
  ) {}

  /** The preview, if it is of the cards that are picked now. */
  get exact(): Scored | undefined {
    return this.preview.value?.of === this.picked.value ? this.preview.value.scored : undefined;
  }

  clear(): void {
    this.picked.value = [];
    this.preview.value = undefined;
  }

  toggle(sitting: Sitting, place: number): void {
    const picked = this.picked.value;
    sitting.remark.value = undefined;
    sound("card");
    void this.pick(sitting, picked.includes(place) ? picked.filter((other) => other !== place) : [...picked, place]);
  }

  /** Picks cards, and asks for their score. If the dealer finds them too many, the last is put back. */
  async pick(sitting: Sitting, picked: number[]): Promise<void> {
    const prompt = sitting.prompt.value;
    if (picked.length === 0 || !prompt) return this.clear();
    this.picked.value = picked;
    try {
      const scored = await this.score(prompt);
      if (this.picked.value !== picked || !scored) return;
      this.preview.value = { of: picked, scored };
      sitting.table.value?.tell(this.tell(scored));
    } catch (error) {
      if (this.picked.value !== picked) return;
      const tooMany = reasonOf(error) === "bad_card_count";
      if (tooMany) await this.pick(sitting, picked.slice(0, -1));
      else this.preview.value = undefined;
      sitting.say(tooMany ? t("ladder.refused.sixth") : explain(error), true);
    }
  }
}
