import { type Signal, signal } from "@preact/signals";

/** Returns a signal whose JSON value outlives the page, and is shared between tabs. */
export function stored<T>(name: string, initial: T): Signal<T> {
  const key = `feltwire.${name}`;
  const read = (): T => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
    } catch {
      return initial; // storage is turned off, or the value is damaged
    }
  };
  let saved = read();
  const value = signal(saved);
  value.subscribe((next) => {
    try {
      if (next !== saved) localStorage.setItem(key, JSON.stringify(next));
    } catch {
      // Storage is turned off or full, and the value lasts as long as the page.
    }
    saved = next;
  });
  addEventListener("storage", (event) => {
    if (event.key === key) value.value = saved = read();
  });
  return value;
}
