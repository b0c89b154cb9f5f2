import "@/kit/entries.css";
import "./account.css";
import type { Player } from "@gen/dealer/v1/dealer_pb";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Page } from "@/app/Page";
import { link } from "@/app/route";
import { useBalance } from "@/dealer/balance";
import { dealer } from "@/dealer/client";
import { invite, me, refreshPlayer, startAfresh } from "@/dealer/player";
import { useAttempt } from "@/kit/attempt";
import { Button } from "@/kit/Button";
import { Loading } from "@/kit/load";
import { SheetButton } from "@/kit/Sheet";
import { tagged } from "@/table/names";
import { t } from "@/words/words";
import { Devices } from "./Devices";
import { downloadData } from "./export";

function Name({ player }: { player: Player }): JSX.Element {
  const [typed, setTyped] = useState(player.name);
  const [saved, setSaved] = useState(false);
  const attempt = useAttempt();
  const name = typed.trim();
  const save = (event: Event): void => {
    event.preventDefault();
    attempt.run(async () => {
      await dealer.rename({ name });
      await refreshPlayer();
      setSaved(true);
    });
  };
  return (
    <section>
      <h2>
        <label for="name">{t("welcome.name")}</label>
      </h2>
      <form class="row one-line" onSubmit={save}>
        <input
          id="name"
          value={typed}
          maxLength={32}
          autoComplete="nickname"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button disabled={attempt.busy || !name || name === player.name}>{t("players.save")}</Button>
      </form>
      {attempt.problem}
      <small role="status">
        {saved && name === player.name && `${t("players.saved")} `}
        {t("players.tag_note", { name: tagged(player) })}
      </small>
    </section>
  );
}

function Delete({ player }: { player: Player }): JSX.Element {
  const balance = useBalance();
  const attempt = useAttempt();
  // Whoever deletes their own player keeps their invite, so that they can begin again.
  const again = invite.value ? link("", { invite: invite.value }) : "#";
  const erase = (): void =>
    attempt.run(() => dealer.deletePlayer({ playerId: player.id }).then(() => startAfresh(again)));
  if (balance === undefined) return <Loading />;
  return (
    <>
      <p>{t("players.delete_ask", { name: tagged(player), balance })}</p>
      {attempt.problem}
      <Button class="danger" disabled={attempt.busy} onClick={erase}>
        {t("players.delete_sure")}
      </Button>
    </>
  );
}

export default function Account(): JSX.Element | null {
  const player = me.value?.player;
  const download = useAttempt();
  const balance = useBalance();
  if (!player) return null;
  return (
    <Page title={t("players.account")} balance={balance} narrow>
      <Name player={player} />
      <Devices />
      <section class="own-data">
        <h2>{t("players.data")}</h2>
        <small>{t("players.export_note")}</small>
        <Button disabled={download.busy} onClick={() => download.run(downloadData)}>
          {t("players.export")}
        </Button>
        {download.problem}
        {/* Only its app can delete an app's player. */}
        {!player.userId && (
          <SheetButton title={t("players.delete")} icon="warning" look="quiet">
            <Delete player={player} />
          </SheetButton>
        )}
      </section>
    </Page>
  );
}
