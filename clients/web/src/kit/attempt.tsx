import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { explain } from "@/dealer/errors";

export interface Attempt {
  busy: boolean;
  /** Says why the last try failed, if it did. */
  problem: JSX.Element | false;
  run(work: () => Promise<unknown>): void;
}

/** Runs what a button asks for, and keeps how it went. */
export function useAttempt(): Attempt {
  const [{ busy, error }, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  return {
    busy,
    problem: error !== undefined && (
      <p class="problem" role="alert">
        {explain(error)}
      </p>
    ),
    run(work) {
      setState({ busy: true });
      work().then(
        () => setState({ busy: false }),
        (failure: unknown) => setState({ busy: false, error: failure }),
      );
    },
  };
}
