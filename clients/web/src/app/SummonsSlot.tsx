import type { JSX } from "preact";
import { useLoad } from "@/kit/load";
import { followEntries, matchSeats } from "./entries";

/** Tells the player on any page that their match has started. The banner is fetched only then. */
export function SummonsSlot(): JSX.Element | null {
  useLoad(followEntries, []);
  const match = matchSeats.value.find(({ noticed }) => !noticed)?.match;
  const banner = useLoad(async () => match && import("@/pages/match/Summons"), [match?.name]).value;
  return match && banner ? <banner.Summons key={match.name} match={match} /> : null;
}
