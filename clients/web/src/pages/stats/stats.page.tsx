import "@/kit/entries.css";
import "./stats.css";
import { timestampDate } from "@bufbuild/protobuf/wkt";
import type { GameRecord, Grading, Habit, Stats } from "@gen/dealer/v1/records_pb";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Page } from "@/app/Page";
import { link } from "@/app/route";
import { dealer } from "@/dealer/client";
import { me } from "@/dealer/player";
import { tellMistake } from "@/games/blackjack/coach/situation";
import { Button } from "@/kit/Button";
import { rankOf } from "@/kit/cards";
import { Icon } from "@/kit/Icon";
import { Loaded, Notice, useLoad } from "@/kit/load";
import { SheetButton } from "@/kit/Sheet";
import { HabitDrill } from "@/pages/drills/HabitDrill";
import { tagged } from "@/table/names";
import { chips, percent, signed, tone } from "@/words/format";
import { term } from "@/words/term";
import { t, when } from "@/words/words";

const habitsShown = 3;

const whole = (count: bigint): string => count.toLocaleString("en");

function Headline({ stats: { rounds, netCents, grading, streak, ...longest } }: { stats: Stats }): JSX.Element {
  const { decisions = 0n, mistakes = 0n } = grading ?? {};
  const figures = [
    [t("board.rounds"), whole(rounds)],
    [t("summary.result"), signed(netCents), tone(netCents)],
    [t("record.accuracy"), decisions ? percent(1 - Number(mistakes) / Number(decisions), 1) : "–"],
    [t("record.streak"), whole(longest.longestWinStreak)],
  ];
  return (
    <section>
      <dl class="headline">
        {figures.map(([label, figure, look]) => (
          <div key={label} class="panel">
            <dt>{label}</dt>
            <dd class={look}>{figure}</dd>
          </div>
        ))}
      </dl>
      <small>
        {t("stats.streaks", { won: whole(longest.longestWinStreak), lost: whole(longest.longestLossStreak) })}{" "}
        {streak > 1n && t("stats.winning", { n: whole(streak) })}
        {streak < -1n && t("stats.losing", { n: whole(-streak) })}
      </small>
    </section>
  );
}

/** Bars to either side of a line, on one scale. */
function Causes({ grading }: { grading: Grading }): JSX.Element {
  const causes = Object.entries({
    "stats.rules": grading.expectedBets,
    "stats.mistakes": -grading.lostBets,
    "summary.luck": grading.luckBets,
    "summary.result": grading.netBets,
  });
  const scale = Math.max(0.1, ...causes.map(([, bets]) => Math.abs(bets)));
  return (
    <section>
      <h2>{t("screen.summary")}</h2>
      <small>{t("stats.causes", { rounds: whole(grading.rounds) })}</small>
      <ul class="panel causes">
        {causes.map(([id, bets]) => {
          const tenths = Math.round(10 * bets);
          const look = tone(BigInt(tenths));
          return (
            <li key={id}>
              <span>{t(id)}</span>
              <i class={look} style={{ "--share": bets / scale }} />
              <b class={look}>{(tenths > 0 ? "+" : tenths < 0 ? "−" : "") + Math.abs(tenths / 10).toFixed(1)}</b>
            </li>
          );
        })}
      </ul>
      <a class="button" href={link("skill")}>
        <Icon name="plot" />
        {t("record.plot")}
      </a>
    </section>
  );
}

function Costly({ habit: { mistake, rules } }: { habit: Habit }): JSX.Element | null {
  if (!mistake || !rules) return null;
  const rank = rankOf(mistake.upcard);
  const [hand, against = rank === 1 ? "A" : Math.min(rank, 10)] = mistake.hand.split(" against ");
  return (
    <li class="entry">
      <span>
        {tellMistake(mistake)}
        <small>{t("record.habit_cost", { count: Number(mistake.count), bets: mistake.lostBets.toFixed(2) })}</small>
      </span>
      <SheetButton title={t("menu.strategy")} label={t("key.drill")} icon="hint">
        <HabitDrill habit={`${hand} v ${against}`} rules={rules} />
      </SheetButton>
    </li>
  );
}

function Habits({ habits }: { habits: Habit[] }): JSX.Element {
  const [shown, setShown] = useState(habitsShown);
  return (
    <section>
      <h2>{t("lobby.habits")}</h2>
      <ul class="panel rows costly">
        {habits.slice(0, shown).map((habit, i) => (
          <Costly key={i} habit={habit} />
        ))}
        {habits.length > shown && (
          <li class="row">
            <Button class="quiet" onClick={() => setShown(habits.length)}>
              {t("app.more")}
            </Button>
          </li>
        )}
      </ul>
    </section>
  );
}

function Game({ record: { game, rounds, netCents, bests } }: { record: GameRecord }): JSX.Element {
  return (
    <section>
      <h2>{term("game_name", game)}</h2>
      <small>{t("stats.rounds", { count: Number(rounds), rounds: whole(rounds), net: signed(netCents) })}</small>
      {bests.length > 0 && (
        <ul class="panel rows">
          {bests.map(({ name, value, setAt }) => (
            <li key={name} class="entry">
              <span>
                {term("best", name.replace(/_cents$/, ""))}
                <small>{setAt && when(timestampDate(setAt))}</small>
              </span>
              <b>{name.endsWith("_cents") ? chips(value) : whole(value)}</b>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

export default function Lifetime(): JSX.Element {
  const player = me.value?.player;
  return (
    <Page title={t("lobby.stats")} subtitle={player && tagged(player)} narrow>
      <Loaded load={useLoad(() => dealer.getStats({}), [])}>
        {({ stats }) =>
          stats?.rounds ? (
            <>
              <Headline stats={stats} />
              {stats.grading?.rounds ? <Causes grading={stats.grading} /> : null}
              {stats.habits.length > 0 && <Habits habits={stats.habits} />}
              {stats.games.map((each) => (
                <Game key={each.game} record={each} />
              ))}
            </>
          ) : (
            <Notice icon="bars" text={t("stats.none")}>
              <a class="button primary" href={link("play")}>
                {t("lobby.play_now")}
              </a>
            </Notice>
          )
        }
      </Loaded>
    </Page>
  );
}
