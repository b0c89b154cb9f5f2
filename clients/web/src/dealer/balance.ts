import { useEffect } from "preact/hooks";
import { usePolled } from "@/kit/load";
import { dealer } from "./client";

const refreshMs = 5000;

/**
 * Returns the player's balance, and follows it while they play or are paid elsewhere. It is unset until the dealer has
 * answered, and whenever the dealer cannot be reached, so that an old balance is never shown as the present one.
 * It is fetched at once when any of `causes` changes.
 */
export function useBalance(...causes: unknown[]): bigint | undefined {
  const load = usePolled(() => dealer.getPlayer({}), refreshMs);
  useEffect(() => void (load.value && load.retry()), causes);
  return load.value?.balanceCents;
}
