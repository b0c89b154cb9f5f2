import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { link } from "@/app/route";
import { explain, isOffline, mayPass, reasonOf } from "@/dealer/errors";
import { t } from "@/words/words";
import { Button } from "./Button";
import { Icon, type IconName } from "./Icon";
import { tryAgain } from "./scripts";

const retryMs = 3000;

/** Something on its way. While it is fetched afresh the last value stays, and is not `fresh`. */
export interface Load<T> {
  value?: T;
  error?: unknown;
  fresh: boolean;
  retry(): void;
}

/** Fetches whenever `inputs` change, and keeps trying while the dealer is out of reach or busy. */
export function useLoad<T>(fetch: () => Promise<T>, inputs: unknown[]): Load<T> {
  const [state, setState] = useState<{ value?: T; error?: unknown; inputs?: unknown[] }>({});
  const [attempt, setAttempt] = useState(0);
  const retry = (): void => setAttempt((count) => count + 1);
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    fetch().then(
      (value) => wanted && setState({ value, inputs }),
      (error: unknown) => {
        if (!wanted) return;
        setState({ error, inputs });
        if (isOffline(error) || reasonOf(error) === "limit_reached") timer = window.setTimeout(retry, retryMs);
      },
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [...inputs, attempt]);
  const fresh = state.inputs?.every((input, i) => input === inputs[i]) ?? false;
  return { value: state.value, error: state.error, fresh, retry };
}

/** Fetches each so often while the page can be seen, and at once when the player comes back to it. */
export function usePolled<T>(fetch: () => Promise<T>, everyMs: number): Load<T> {
  const load = useLoad(fetch, []);
  useEffect(() => {
    const refresh = (): unknown => document.hidden || load.retry();
    const timer = setInterval(refresh, everyMs);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, []);
  return load;
}

/** Draws a load's value, or else that it is loading or why it failed. */
export function Loaded<T>({ load, children }: { load: Load<T>; children(value: T): ComponentChildren }): JSX.Element {
  if (load.value !== undefined) return <>{children(load.value)}</>;
  if (load.error === undefined) return <Loading />;
  if (!mayPass(load.error)) return <DeadEnd text={explain(load.error)} />;
  return (
    <Notice icon="warning" text={explain(load.error)} alert>
      <Button onClick={() => tryAgain(load.retry)}>{t("app.retry")}</Button>
    </Notice>
  );
}

/** Tells of a failure that trying again will not mend, and offers the way out. */
export function DeadEnd({ text }: { text: string }): JSX.Element {
  return (
    <Notice icon="warning" text={text} alert>
      <a class="button" href={link("")}>
        {t("app.to_lobby")}
      </a>
    </Notice>
  );
}

export function Loading(): JSX.Element {
  return (
    <div class="notice loading" role="status">
      <span class="spinner" />
      {t("screen.wait")}
    </div>
  );
}

interface NoticeProps {
  icon: IconName;
  text: string;
  alert?: boolean;
  /** What can be done about it. */
  children?: ComponentChildren;
}

/** Stands where there is nothing to show. */
export function Notice({ icon, text, alert, children }: NoticeProps): JSX.Element {
  return (
    <div class="notice">
      <Icon name={icon} />
      <p role={alert ? "alert" : undefined}>{text}</p>
      {children && <div class="row">{children}</div>}
    </div>
  );
}
