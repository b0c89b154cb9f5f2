import { pressShortcut, useKeys } from "@/kit/keys";

const steps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };

/** Returns the nearest button that lies wholly above or below one. */
function inNextRow(buttons: HTMLElement[], from: HTMLElement, step: number): HTMLElement | undefined {
  const origin = from.getBoundingClientRect();
  const beyond = buttons.flatMap((button) => {
    const { x, y } = button.getBoundingClientRect();
    const down = step * (y - origin.y);
    return down > origin.height / 2 ? { button, distance: 4 * down + Math.abs(x - origin.x) } : [];
  });
  return beyond.sort((a, b) => a.distance - b.distance)[0]?.button;
}

/** "across" takes left and right, "down" takes up and down, and "grid" takes all four. */
type Axes = "across" | "down" | "grid";

/** Lets the arrow keys move the focus among the felt's buttons that match a selector, and press them too if asked. */
export function useArrows(selector: string, axes: Axes, press = false): void {
  useKeys((key) => {
    const [step, vertical] = [steps[key], key === "ArrowUp" || key === "ArrowDown"];
    const buttons = [...document.querySelectorAll<HTMLElement>(`.felt ${selector}:enabled`)];
    if (!step || buttons.length === 0 || axes === (vertical ? "across" : "down")) return false;
    const from =
      buttons.find((one) => one.matches(":focus")) ?? buttons.find((one) => press && one.ariaPressed === "true");
    const along = buttons.at(from ? (buttons.indexOf(from) + step) % buttons.length : Math.min(step, 0));
    const to = (from && vertical && axes === "grid" && inNextRow(buttons, from, step)) || along;
    to?.focus();
    if (press && to?.ariaPressed !== "true") to?.click();
    return true;
  });
}

/** Returns a key handler for a card. Once something is chosen, Enter presses the answer that shows it; Space still picks. */
export const answerOnEnter =
  (chosen: boolean) =>
  (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || !chosen) return;
    event.preventDefault();
    pressShortcut(event);
  };
