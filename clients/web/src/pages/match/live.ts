import { useEffect } from "preact/hooks";
import { type Load, useLoad } from "@/kit/load";

/**
 * Fetches again each so often until the answer is final, even in a hidden tab: a match may start while its player looks
 * elsewhere.
 */
export function useLive<T>(fetch: () => Promise<T>, everyMs: number, isFinal?: (value: T) => boolean): Load<T> {
  const load = useLoad(fetch, []);
  useEffect(() => {
    if (load.value && isFinal?.(load.value)) return;
    const timer = setTimeout(load.retry, everyMs);
    return () => clearTimeout(timer);
  }, [load.value]);
  return load;
}
