import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "@/words/words";
import { Button } from "./Button";
import { Icon, type IconName } from "./Icon";

interface SheetProps {
  title: string;
  children: ComponentChildren;
  /** A key that closes it, as Escape does. */
  keys?: string;
  class?: string;
}

/** A modal panel, which rises from the foot of a phone. */
function Sheet({ title, children, keys, class: kind = "", onClose }: SheetProps & { onClose(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, whose key is Escape
    <dialog
      ref={dialog}
      class={`sheet ${kind}`}
      aria-label={title}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="sheet-head">
        <h2>{title}</h2>
        <button type="button" class="round" aria-label={t("app.close")} aria-keyshortcuts={keys} onClick={close}>
          <Icon name="close" />
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="sheet-body" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}

interface OpenerProps extends SheetProps {
  icon: IconName;
  /** The button's text, where that is not the title. */
  label?: string;
  look?: string;
}

/** A button that opens a sheet. The children are drawn only while it is open. */
export function SheetButton({ icon, label, look, ...sheet }: OpenerProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button class={look} icon={icon} keys={sheet.keys} onClick={() => setOpen(true)}>
        {label ?? sheet.title}
      </Button>
      {open && <Sheet {...sheet} onClose={() => setOpen(false)} />}
    </>
  );
}
