import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  children: ComponentChildren;
  onClick?: () => void;
  /** The keys that press it, as aria-keyshortcuts lists them. The first is drawn where there is a keyboard. */
  keys?: string;
  icon?: IconName;
  class?: string;
  disabled?: boolean;
  pressed?: boolean;
}

/** A button. Without onClick it submits its form. */
export function Button({ children, onClick, keys, icon, class: kind = "", disabled, pressed }: Props): JSX.Element {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${kind}`}
      onClick={onClick}
      disabled={disabled}
      aria-pressed={pressed}
      aria-keyshortcuts={keys}
    >
      {icon && <Icon name={icon} />}
      <span>{children}</span>
      {keys && (
        <span class="key" aria-hidden="true">
          {keys.split(" ")[0]?.replace(/^./, (first) => first.toUpperCase())}
        </span>
      )}
    </button>
  );
}
