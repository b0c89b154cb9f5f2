import "./link.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { PageProps } from "@/app/modules";
import { Page } from "@/app/Page";
import { link } from "@/app/route";
import { useBalance } from "@/dealer/balance";
import { dealer } from "@/dealer/client";
import { PlayerError } from "@/dealer/errors";
import { chooseToken, holderOf, me, signIn } from "@/dealer/player";
import { useAttempt } from "@/kit/attempt";
import { Button } from "@/kit/Button";
import { DeadEnd, Loaded, useLoad } from "@/kit/load";
import { tagged } from "@/table/names";
import { t } from "@/words/words";

const deviceName = /iPhone|iPad|Android|Windows|Mac|Linux(?!.*Android)/.exec(navigator.userAgent)?.[0] ?? "Browser";

/** Finds the token in a sign-in link, or takes one that was pasted bare. A link code is too short to be one. */
const tokenIn = (pasted: string): string | undefined => /(?:^|token=)([\w-]{26,128})$/.exec(pasted.trim())?.[1];

interface FormProps {
  /** Returns the token to sign in with. */
  obtain(): Promise<string>;
  /** The id of the player to become, if that is known already. */
  playerId?: string;
  next: string;
  children: ComponentChildren;
}

function Displaces({ name }: { name: string }): JSX.Element | null {
  const balance = useBalance();
  return balance === undefined ? null : <p class="problem">{t("players.displaces", { name, balance })}</p>;
}

function SignInForm({ obtain, playerId, next, children }: FormProps): JSX.Element {
  const attempt = useAttempt();
  const former = me.value?.player;
  const submit = (event: Event): void => {
    event.preventDefault();
    attempt.run(async () => {
      const { id } = await dealer.getInfo({});
      await signIn(id, await obtain());
      location.replace(next);
    });
  };
  return (
    <form class="redeem" onSubmit={submit}>
      {children}
      {former && former.id !== playerId && <Displaces name={tagged(former)} />}
      {attempt.problem}
      <Button class="primary" disabled={attempt.busy}>
        {t("players.sign_in")}
      </Button>
    </form>
  );
}

/** Signs in with a code from another of the player's devices, or with whatever the host has sent. */
function ByCode({ given, next }: { given: string | null; next: string }): JSX.Element {
  const [code, setCode] = useState(given ?? "");
  const token = useMemo(chooseToken, [code]);
  const obtain = async (): Promise<string> => {
    const pasted = tokenIn(code);
    if (!pasted) return (await dealer.redeemLinkCode({ code, token, deviceName })).token;
    if (await holderOf(pasted)) return pasted;
    throw new PlayerError(t("sign_in.link_over"));
  };
  return (
    <SignInForm obtain={obtain} next={next}>
      {given === null && <p>{t("players.code_how")}</p>}
      <label class="field">
        {t("players.code")}
        <input
          value={code}
          required
          maxLength={500}
          autoComplete="one-time-code"
          autoCapitalize="characters"
          spellcheck={false}
          enterKeyHint="go"
          onInput={(event) => setCode(event.currentTarget.value)}
        />
      </label>
    </SignInForm>
  );
}

/** Signs in with the host's link, after saying whose it is. */
function ByLink({ token, next }: { token: string; next: string }): JSX.Element {
  const load = useLoad(async () => ({ holder: tokenIn(token) ? await holderOf(token) : undefined }), [token]);
  useEffect(() => history.replaceState(null, "", link("link")), []); // The token must not stay in the address bar.
  return (
    <Loaded load={load}>
      {({ holder }) =>
        holder?.player ? (
          <SignInForm obtain={async () => token} playerId={holder.player.id} next={next}>
            <p>{t("sign_in.as", { name: tagged(holder.player), balance: holder.balanceCents })}</p>
          </SignInForm>
        ) : (
          <DeadEnd text={t("sign_in.link_over")} />
        )
      }
    </Loaded>
  );
}

/** Makes this browser an existing player. A link only prepares the form: nobody is signed in unasked. */
export default function Link({ params }: PageProps): JSX.Element {
  const token = params.get("token");
  const next = `#${params.get("next") ?? ""}`;
  return (
    <Page title={t(token ? "players.sign_in" : "lobby.code")} back={me.value ? link("account") : next} narrow>
      {token ? <ByLink token={token} next={next} /> : <ByCode given={params.get("code")} next={next} />}
    </Page>
  );
}
