import { dealer } from "@/dealer/client";

/** A player's personal bests in Summit, by the dealer's names for them. */
export type Bests = Partial<Record<string, bigint>>;

export async function fetchBests(): Promise<Bests> {
  const { stats } = await dealer.getStats({});
  const bests = stats?.games.find(({ game }) => game === "summit")?.bests ?? [];
  return Object.fromEntries(bests.map(({ name, value }) => [name, value]));
}
