import { usePolled } from "@/kit/load";
import { dealer } from "./client";

const refreshMs = 5000;

/**
 * Returns the player's balance, and follows it while they play or are paid elsewhere. It is unset until the dealer has
 * answered, and whenever the dealer cannot be reached, so that an old balance is never shown as the present one.
 */
export const useBalance = (): bigint | undefined =>
  usePolled(() => dealer.getPlayer({}), refreshMs).value?.balanceCents;
