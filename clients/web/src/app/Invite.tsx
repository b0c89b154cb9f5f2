import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { dealer, origin } from "@/dealer/client";
import { invite } from "@/dealer/player";
import { Button } from "@/kit/Button";
import { Loaded, useLoad } from "@/kit/load";
import { SheetButton } from "@/kit/Sheet";
import { t } from "@/words/words";
import { link } from "./route";

function QrCode({ text }: { text: string }): JSX.Element {
  const rows = useLoad(async () => (await import("uqr")).encode(text, { border: 3 }).data, [text]).value ?? [];
  const squares = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${rows.length} ${rows.length}`} role="img" aria-label={t("invite.code")}>
      <path d={squares.join("")} />
    </svg>
  );
}

/** A link to hand to another device: as a QR code, and to copy or share. */
export function ShareLink({ fragment }: { fragment: string }): JSX.Element {
  const url = origin + (fragment === "#" ? "" : fragment);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = (): void => {
    field.current?.select();
    setCopied(document.execCommand("copy")); // navigator.clipboard is missing on plain HTTP, where a home game runs
  };
  return (
    <>
      <QrCode text={url} />
      <input ref={field} readOnly value={url} aria-label={t("invite.link")} />
      <div class="row">
        <Button class="primary" onClick={copy}>
          <span aria-live="polite">{t(copied ? "invite.copied" : "invite.copy")}</span>
        </Button>
        {"share" in navigator && (
          <Button onClick={() => navigator.share({ url }).catch(() => setCopied(false))}>{t("invite.share")}</Button>
        )}
      </div>
      {/^(localhost|127\.|\[::1\])/.test(location.hostname) && <small>{t("invite.local")}</small>}
    </>
  );
}

/** A link to a page. It carries this browser's invite only if that still admits newcomers, and otherwise says who can. */
export function Invitation({ page, params }: { page: string; params: Record<string, string> }): JSX.Element {
  const code = invite.value;
  return (
    <Loaded load={useLoad(() => dealer.checkInvite({ invite: code }), [code])}>
      {({ admits }) => (
        <>
          <p>{t(admits ? "invite.how" : "company.members_only")}</p>
          <ShareLink fragment={link(page, admits && code ? { ...params, invite: code } : params)} />
        </>
      )}
    </Loaded>
  );
}

/** Invites a friend to a table, or else to the lobby. */
export function Invite({ table, look }: { table?: string; look?: string }): JSX.Element {
  return (
    <SheetButton title={t("invite.title")} label={t("invite.label")} icon="invite" look={look}>
      <Invitation page={table ? "play" : ""} params={table ? { table } : {}} />
    </SheetButton>
  );
}
