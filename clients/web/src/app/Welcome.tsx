import type { GetInfoResponse } from "@gen/dealer/v1/dealer_pb";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { explain, reasonOf } from "@/dealer/errors";
import { invite, register, wasSignedOut } from "@/dealer/player";
import { Button } from "@/kit/Button";
import { Fan } from "@/kit/Card";
import { parseCards } from "@/kit/cards";
import { t } from "@/words/words";
import { link, route } from "./route";
import { Languages } from "./Settings";

/** Asks a first visitor for a name. */
export function Welcome({ dealer }: { dealer: GetInfoResponse }): JSX.Element {
  const [error, setError] = useState<unknown>(undefined);
  const [busy, setBusy] = useState(false);
  const [askInvite, setAskInvite] = useState(dealer.inviteNeeded && !invite.value);
  const table = route.value.params.get("table");

  const submit = (form: FormData): void => {
    if (askInvite) invite.value = String(form.get("invite")).trim();
    setBusy(true);
    register(String(form.get("name")).trim()).catch((failure: unknown) => {
      if (reasonOf(failure) === "invite_needed") setAskInvite(true);
      setError(failure);
      setBusy(false);
    });
  };

  return (
    <form
      class="welcome"
      onSubmit={(event) => {
        event.preventDefault();
        submit(new FormData(event.currentTarget));
      }}
    >
      <div class="spread" aria-hidden="true">
        <Fan cards={parseCards("Qd Kh As")} />
      </div>
      <h1 class="brand">Feltwire</h1>
      <p>{table ? t("welcome.table", { table }) : t("menu.tagline")}</p>
      {wasSignedOut.value && <p role="status">{t("sign_in.signed_out")}</p>}
      <label class="field">
        {t("welcome.name")}
        <input name="name" required maxLength={32} pattern=".*\S.*" autoComplete="nickname" enterKeyHint="go" />
      </label>
      {askInvite && (
        <label class="field">
          {t("welcome.invite")}
          <input name="invite" required autoComplete="off" autoCapitalize="none" spellcheck={false} />
        </label>
      )}
      {error !== undefined && (
        <p class="problem" role="alert">
          {explain(error)}
        </p>
      )}
      <Button class="primary" disabled={busy}>
        {t("welcome.enter")}
      </Button>
      <a class="button quiet" href={link("link", { next: location.hash.slice(1) })}>
        {t("players.have_code")}
      </a>
      <small>{t("welcome.note")}</small>
      <Languages />
    </form>
  );
}
