import { useEffect } from "preact/hooks";
import { type Load, useLoad } from "@/kit/load";

/** Fetches again each so often, even in a hidden tab: a match may start while its player looks elsewhere. */
export function useLive<T>(fetch: () => Promise<T>, everyMs: number): Load<T> {
  const load = useLoad(fetch, []);
  useEffect(() => {
    const timer = setTimeout(load.retry, everyMs);
    return () => clearTimeout(timer);
  }, [load.value]);
  return load;
}
