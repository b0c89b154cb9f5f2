const firstWaitMs = 250;
const longestWaitMs = 3000;

/** Returns how long to wait after a number of earlier failures. It is random, so that clients do not return at once. */
export const backoffMs = (failures: number): number =>
  Math.min(firstWaitMs * 2 ** failures, longestWaitMs) * (0.5 + Math.random());

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
