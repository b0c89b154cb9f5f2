import "./link.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { PageProps } from "@/app/modules";
import { Page } from "@/app/Page";
import { link } from "@/app/route";
import { dealer } from "@/dealer/client";
import { chooseToken, me, signIn } from "@/dealer/player";
import { useAttempt } from "@/kit/attempt";
import { Button } from "@/kit/Button";
import { forgetPlayer } from "@/pages/account/leave";
import { tagged } from "@/table/names";
import { t } from "@/words/words";

const deviceName = /iPhone|iPad|Android|Windows|Mac|Linux(?!.*Android)/.exec(navigator.userAgent)?.[0] ?? "Browser";

/** Makes this browser the player of another device. A link only fills the code in: nobody is signed in unasked. */
export default function Link({ params }: PageProps): JSX.Element {
  const [code, setCode] = useState(params.get("code") ?? "");
  const token = useMemo(chooseToken, [code]);
  const attempt = useAttempt();
  const former = me.value;
  const next = `#${params.get("next") ?? ""}`;
  const redeem = (event: Event): void => {
    event.preventDefault();
    attempt.run(async () => {
      const { id } = await dealer.getInfo({});
      await dealer.redeemLinkCode({ code, token, deviceName });
      await signIn(id, token);
      if (me.value?.player?.id !== former?.player?.id) forgetPlayer();
      location.replace(next);
    });
  };
  return (
    <Page title={t("lobby.code")} back={former ? link("account") : next} narrow>
      <form class="redeem" onSubmit={redeem}>
        {!params.has("code") && <p>{t("players.code_how")}</p>}
        <label class="field">
          {t("players.code")}
          <input
            value={code}
            required
            maxLength={20}
            autoComplete="one-time-code"
            autoCapitalize="characters"
            spellcheck={false}
            enterKeyHint="go"
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </label>
        {former?.player && (
          <p class="problem">{t("players.displaces", { name: tagged(former.player), balance: former.balanceCents })}</p>
        )}
        {attempt.problem}
        <Button class="primary" disabled={attempt.busy}>
          {t("players.sign_in")}
        </Button>
      </form>
    </Page>
  );
}
