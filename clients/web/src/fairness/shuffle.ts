import { shake256 } from "@noble/hashes/sha3.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";

/** The dealer's shuffle, version 1, as docs/fairness.md gives it. One stream serves every draw under a commitment. */
export class Draws {
  private readonly stream = shake256.create();

  constructor(
    private readonly secret: Uint8Array,
    private readonly seeds: Uint8Array[],
  ) {}

  /** Begins the stream. It comes before any draw. */
  startFrom(cards: number[]): void {
    this.stream.update(utf8ToBytes("feltwire-shuffle-v1")).update(this.secret).update(Uint8Array.of(this.seeds.length));
    for (const seed of this.seeds) this.stream.update(Uint8Array.of(seed.length, ...seed));
    this.stream.update(Uint8Array.of(cards.length >> 8, cards.length & 0xff, ...cards));
  }

  below(n: number): number {
    for (;;) {
      const word = new DataView(this.stream.xof(2).buffer).getUint16(0);
      if (word < 65536 - (65536 % n)) return word % n;
    }
  }

  shuffle(cards: number[]): number[] {
    const order = [...cards];
    for (let i = 0; i < order.length; i++) {
      const j = i + this.below(order.length - i);
      [order[i], order[j]] = [order[j] as number, order[i] as number];
    }
    return order;
  }
}
