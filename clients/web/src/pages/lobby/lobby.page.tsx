import "./lobby.css";
import type { JSX } from "preact";
import { matchSeats } from "@/app/entries";
import { Invite } from "@/app/Invite";
import { Page } from "@/app/Page";
import { link } from "@/app/route";
import { useBalance } from "@/dealer/balance";
import { me, refreshPlayer } from "@/dealer/player";
import { Fan } from "@/kit/Card";
import { Stack } from "@/kit/Chips";
import { parseCards } from "@/kit/cards";
import { Icon } from "@/kit/Icon";
import { useLoad } from "@/kit/load";
import { QuickMatch } from "@/pages/league/QuickMatch";
import { waiting } from "@/table/waiting";
import { t } from "@/words/words";
import { Tables, useGoing } from "./Tables";
import { type Tile, tiles } from "./tile";

function Way({ tile: { title, line, href, cards, chips, icon } }: { tile: Tile }): JSX.Element {
  return (
    <a class={icon ? "way" : "way panel"} href={href}>
      <span class={icon ? undefined : "art spread"} aria-hidden="true">
        {cards && <Fan cards={parseCards(cards)} />}
        {chips && <Stack cents={chips} />}
        {icon && <Icon name={icon} />}
      </span>
      <span>
        <b>{t(title)}</b>
        <small>{t(line)}</small>
      </span>
      <Icon name="next" />
    </a>
  );
}

export default function Lobby(): JSX.Element {
  useLoad(refreshPlayer, []); // The name may have been changed on another device.
  const balance = useBalance();
  const going = useGoing();
  // The banner announces the others.
  const seats = matchSeats.value
    .filter(({ noticed }) => noticed)
    .map(({ match: { name } }) => ({ title: "matches.yours", label: name, href: link("play", { match: name }) }));
  const hands = waiting.value
    .filter(({ href }) => !seats.some((seat) => seat.href === href))
    .map(({ label, progress, href }) =>
      progress
        ? { title: "lobby.resume_run", label: `${label} · ${progress}`, href }
        : { title: "lobby.resume", label, href },
    );
  return (
    <Page title="Feltwire" back={null} balance={balance}>
      <div class="lobby">
        <section class="first">
          {[...seats, ...hands].map(({ title, label, href }) => (
            <a key={href} class="way panel resume" href={href}>
              <Icon name="clock" />
              <span>
                <b>{t(title)}</b>
                <small>{label}</small>
              </span>
              <Icon name="next" />
            </a>
          ))}
          <a class="hero" href={link("play")} aria-keyshortcuts="Enter">
            <span>
              <small>{t("lobby.greeting", { name: me.value?.player?.name ?? "" })}</small>
              <b>{t("lobby.blackjack")}</b>
              <span class="button primary">{t("lobby.play_now")}</span>
            </span>
            <span class="spread" aria-hidden="true">
              <Fan cards={parseCards("Kh As")} />
            </span>
          </a>
          <QuickMatch />
        </section>
        <div class="beside-games">
          <section>
            <h2>{t("lobby.tables")}</h2>
            <Tables load={going} />
            <div class="row">
              <a class="button" href={link("new")}>
                <Icon name="plus" />
                {t("key.new_table")}
              </a>
              <Invite />
            </div>
          </section>
          <nav class="panel rows">{tiles.map((tile) => tile.icon && <Way key={tile.href} tile={tile} />)}</nav>
        </div>
        <section class="games">
          <h2>{t("lobby.games")}</h2>
          {tiles.map((tile) => !tile.icon && <Way key={tile.href} tile={tile} />)}
        </section>
      </div>
    </Page>
  );
}
