import { useLayoutEffect, useRef } from "preact/hooks";

/** Names a key as aria-keyshortcuts does. Under a Korean or Japanese input method, a letter goes by its place. */
function nameOf(event: KeyboardEvent): string {
  if (event.key === " ") return "Space";
  if (/^[!-~]$/.test(event.key)) return event.key.toLowerCase();
  return /^Key(.)$/.exec(event.code)?.[1]?.toLowerCase() ?? event.key;
}

/** Reports whether the key is the browser's or the focused control's own. */
function isTaken(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  const activates = event.key === "Enter" || event.key === " ";
  const controls = activates ? "input, select, textarea, button, a, summary" : "input, select, textarea";
  return event.target instanceof Element && event.target.matches(controls);
}

/** Clicks the control whose aria-keyshortcuts names the key, so the keys that work are those on show. */
export function pressKeys(event: KeyboardEvent): void {
  if (!isTaken(event)) pressShortcut(event);
}

/** Clicks a key's control even if the focused one would take that key. */
export function pressShortcut(event: KeyboardEvent): void {
  if (event.repeat) return;
  const scope = document.querySelector("dialog[open]") ?? document;
  const control = scope.querySelector<HTMLElement>(`[aria-keyshortcuts~="${CSS.escape(nameOf(event))}"]`);
  if (!control) return;
  event.preventDefault();
  control.click();
}

/** Handles keys that have no control of their own. `press` reports whether it used the key. */
export function useKeys(press: (key: string) => boolean): void {
  const latest = useRef(press);
  latest.current = press;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (isTaken(event) || document.querySelector("dialog[open]")) return;
      if (latest.current(nameOf(event))) event.preventDefault();
    };
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  }, []);
}
