import { timestampDate } from "@bufbuild/protobuf/wkt";
import type { Device } from "@gen/dealer/v1/identity_pb";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ShareLink } from "@/app/Invite";
import { link } from "@/app/route";
import { dealer } from "@/dealer/client";
import { startAfresh } from "@/dealer/player";
import { useAttempt } from "@/kit/attempt";
import { Button } from "@/kit/Button";
import { Loaded, Notice, useLoad } from "@/kit/load";
import { SheetButton } from "@/kit/Sheet";
import { t, when } from "@/words/words";

const refreshMs = 2000;
/** By this browser's clock, which may not be the dealer's. */
const codeLastsMs = 600_000;

/** Shows a code, until a device has used it or it has run out. */
function Code({ devices, refresh }: { devices: Device[]; refresh(): void }): JSX.Element {
  const [before] = useState(devices);
  const load = useLoad(async () => ({ ...(await dealer.createLinkCode({})), at: Date.now() }), []);
  const linked = devices.some(({ id }) => !before.some((device) => device.id === id));
  useEffect(() => {
    const timer = setInterval(() => linked || document.hidden || refresh(), refreshMs);
    return () => clearInterval(timer);
  }, [linked]);
  if (linked) return <Notice icon="fair" text={t("players.link_done")} alert />;
  return (
    <Loaded load={load}>
      {({ code, at }) =>
        Date.now() - at > codeLastsMs ? (
          <Notice icon="clock" text={t("players.link_over")} alert>
            <Button onClick={load.retry}>{t("players.new_code")}</Button>
          </Notice>
        ) : (
          <>
            <p>{t("players.link_how")}</p>
            <p class="link-code">{code}</p>
            <ShareLink fragment={link("link", { code })} />
            <small>{t("lobby.code_warning")}</small>
          </>
        )
      }
    </Loaded>
  );
}

export function Devices(): JSX.Element {
  const load = useLoad(() => dealer.listDevices({}), []);
  const attempt = useAttempt();
  const nameOf = (device: Device): string =>
    device.current ? t("players.this_device") : device.name || t("players.first_device");
  const signOut = (device: Device): void => {
    if (!confirm(t("players.sign_out_ask", { name: nameOf(device) }))) return;
    attempt.run(() =>
      dealer.signOutDevice({ id: device.id }).then(() => (device.current ? startAfresh() : load.retry())),
    );
  };
  return (
    <section>
      <h2>{t("lobby.devices")}</h2>
      <Loaded load={load}>
        {({ devices }) => (
          <>
            <ul class="panel rows">
              {devices.map((device) => (
                <li key={device.id} class="entry">
                  <span>
                    <b>
                      <bdi>{nameOf(device)}</bdi>
                    </b>
                    {devices.length === 1 && <small>{t("players.only_device")}</small>}
                    {!device.current && device.lastSeenAt && (
                      <small>{t("players.seen", { when: when(timestampDate(device.lastSeenAt)) })}</small>
                    )}
                  </span>
                  {devices.length > 1 && (
                    <Button class="quiet" disabled={attempt.busy} onClick={() => signOut(device)}>
                      {t("key.sign_out")}
                    </Button>
                  )}
                </li>
              ))}
            </ul>
            {attempt.problem}
            <div class="row">
              <SheetButton title={t("lobby.link")} icon="plus" look="primary">
                <Code devices={devices} refresh={load.retry} />
              </SheetButton>
              <a class="button" href={link("link")}>
                {t("lobby.code")}
              </a>
            </div>
          </>
        )}
      </Loaded>
    </section>
  );
}
