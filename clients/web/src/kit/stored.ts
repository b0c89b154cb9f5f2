import { type Signal, signal } from "@preact/signals";

const prefix = "feltwire.";

/** For each value that the page has loaded, a function that puts it back as it began. */
const resets = new Map<string, () => void>();

/** Returns a signal whose JSON value outlives the page, and is shared between tabs. */
export function stored<T>(name: string, initial: T): Signal<T> {
  const key = prefix + name;
  const read = (): T => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
    } catch {
      return initial; // Storage is turned off, or the value is damaged.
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
  resets.set(name, () => {
    value.value = saved = initial;
  });
  return value;
}

/** Drops every stored value but those named, including the values of pages that have not been loaded. */
export function forgetAllBut(...names: string[]): void {
  for (const [name, reset] of resets) if (!names.includes(name)) reset();
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(prefix) && !names.includes(key.slice(prefix.length))) localStorage.removeItem(key);
  } catch {
    // Storage is turned off, so it holds nothing.
  }
}
