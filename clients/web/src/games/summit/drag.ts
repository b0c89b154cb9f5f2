import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A pointer that moves less than this has tapped. */
const slopPx = 8;

interface Drag {
  from: number;
  to: number;
  /** How far the pointer has moved, and how far one slot is from the next, in pixels. */
  offset: number;
  pitch: number;
}

type Handlers = Pick<
  JSX.IntrinsicElements["button"],
  "style" | "onPointerDown" | "onPointerMove" | "onPointerUp" | "onPointerCancel" | "onClickCapture"
>;

/**
 * Lets a row of buttons be put in another order by dragging, and returns the props of the one in each slot. `drop` is
 * unset while they cannot be moved, and reports whether it took the move. They then stay as dropped until `answer` changes.
 */
export function useDrag(
  count: number,
  drop: ((from: number, to: number) => boolean) | undefined,
  answer: unknown,
): (slot: number) => Handlers {
  const [drag, setDrag] = useState<Drag | undefined>(undefined);
  const press = useRef({ x: 0, held: false, moved: false, to: 0 }).current;
  useLayoutEffect(() => setDrag(undefined), [answer]);

  const shiftOf = (slot: number, { from, to, offset, pitch }: Drag): number => {
    if (slot === from) return offset;
    return slot > from && slot <= to ? -pitch : slot < from && slot >= to ? pitch : 0;
  };
  return (slot) => ({
    style: drag && {
      translate: `${shiftOf(slot, drag)}px`,
      ...(slot === drag.from ? { zIndex: 3, scale: "1.08" } : { transition: "translate 0.12s" }),
    },
    onPointerDown({ clientX, button, currentTarget, pointerId }) {
      Object.assign(press, { x: clientX, held: Boolean(drop) && count > 1 && button === 0, moved: false });
      currentTarget.setPointerCapture(pointerId);
    },
    onPointerMove({ clientX, currentTarget: { parentElement } }) {
      press.moved ||= press.held && Math.abs(clientX - press.x) > slopPx;
      if (!press.held || !press.moved) return;
      const [first, second] = (parentElement?.children ?? []) as HTMLElement[];
      const pitch = (second?.offsetLeft ?? 1) - (first?.offsetLeft ?? 0);
      const offset = Math.max(-slot * pitch, Math.min(clientX - press.x, (count - 1 - slot) * pitch));
      press.to = slot + Math.round(offset / pitch);
      setDrag({ from: slot, to: press.to, offset, pitch });
    },
    onPointerUp() {
      const taken = press.held && press.moved && press.to !== slot && drop?.(slot, press.to);
      press.held = false;
      setDrag((last) => (taken && last ? { ...last, offset: (last.to - slot) * last.pitch } : undefined));
    },
    onPointerCancel() {
      press.held = false;
      setDrag(undefined);
    },
    onClickCapture(event) {
      // A click ends each drag with a mouse. A key's click has no detail.
      if (press.moved && event.detail > 0) event.stopImmediatePropagation();
    },
  });
}
