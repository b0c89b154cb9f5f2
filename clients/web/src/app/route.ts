import { signal } from "@preact/signals";
import { acceptInvite } from "@/dealer/player";

/** The URL's fragment, `#PAGE?PARAMETERS`. It is never sent to the server. */
export interface Route {
  page: string;
  params: URLSearchParams;
}

export function link(page: string, params: Record<string, string> | URLSearchParams = {}): string {
  const query = new URLSearchParams(params).toString();
  return `#${page}${page && query ? "?" : ""}${query}`;
}

/** Reads the fragment, and takes any invite out of the address bar. */
function read(): Route {
  const [, page = "", query] = /^#(?:([\w-]+)(?:\?|$))?(.*)/.exec(location.hash) ?? [];
  const params = new URLSearchParams(query);
  const code = params.get("invite");
  if (code) {
    acceptInvite(code);
    params.delete("invite");
    history.replaceState(null, "", link(page, params));
  }
  return { page: page || "lobby", params };
}

export const route = signal(read());

/** While this is set, the player is asked it before they leave the page in any way. */
export const leaveWarning = signal("");

addEventListener("beforeunload", (event) => leaveWarning.value && event.preventDefault());

addEventListener("hashchange", ({ oldURL }) => {
  if (leaveWarning.value && !confirm(leaveWarning.value)) {
    history.pushState(null, "", oldURL);
    return;
  }
  route.value = read();
  scrollTo(0, 0);
});
