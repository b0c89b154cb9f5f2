import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Chip } from "@/kit/Chips";
import { Icon } from "@/kit/Icon";
import { chips } from "@/words/format";
import { t } from "@/words/words";
import { Settings } from "./Settings";

interface BarProps {
  title: string;
  subtitle?: string;
  /** Where the arrow leads: the lobby unless given. The lobby itself has null. */
  back?: string | null;
  onBack?: () => void;
  balance?: bigint;
  children?: ComponentChildren;
}

/** The top of every page. A screen reader starts at its title. */
export function Bar({ title, subtitle, back = "#", onBack, balance, children }: BarProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    document.title = title === "Feltwire" ? title : `${title} · Feltwire`;
  }, [title]);
  return (
    <header class="bar">
      {back !== null && (
        <a
          class="round"
          href={back}
          aria-label={t(onBack ? "key.leave" : "key.back")}
          aria-keyshortcuts="q"
          onClick={onBack}
        >
          <Icon name="back" />
        </a>
      )}
      <div class="titles">
        <h1 ref={heading} tabIndex={-1} class={back === null ? "brand" : undefined}>
          {title}
        </h1>
        {subtitle && <small>{subtitle}</small>}
      </div>
      {balance !== undefined && (
        <p class="purse">
          <Chip cents={500n} />
          <span class="unseen">{t("screen.balance")} </span>
          <b>{chips(balance)}</b>
        </p>
      )}
      {children}
      <Settings />
    </header>
  );
}

/** A page that scrolls, in one column. */
export function Page({ children, narrow, ...bar }: BarProps & { narrow?: boolean }): JSX.Element {
  return (
    <div class={narrow ? "page narrow" : "page"}>
      <Bar {...bar} />
      <main>{children}</main>
    </div>
  );
}
