import { stored } from "@/kit/stored";

/** As many as the dealer lets one player have open. */
const kept = 100;

/** The ids of the tables that this browser opened, which its player may close. */
export const hosted = stored<string[]>("hosted", []);

export function host(tableId: string): void {
  hosted.value = [tableId, ...hosted.value].slice(0, kept);
}
