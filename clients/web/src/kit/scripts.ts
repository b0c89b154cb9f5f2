import { t } from "@/words/words";

let scriptFailed = false;

/** Takes note of a script that did not arrive, and replaces the browser's message with one for players. */
export function noteFailedScript({ payload: error }: VitePreloadErrorEvent): void {
  scriptFailed = true;
  error.message = t("app.script_failed");
}

/**
 * Does what "Try again" should. A browser never fetches a failed script again, and after an upgrade the old scripts are
 * gone, so once one has failed only a reload can help.
 */
export function tryAgain(retry: () => void): void {
  if (scriptFailed) location.reload();
  else retry();
}
