import "./boards.css";
import type { GetBoardResponse, Standing } from "@gen/dealer/v1/records_pb";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Page } from "@/app/Page";
import { dealer } from "@/dealer/client";
import { Button } from "@/kit/Button";
import { Loaded, Notice, useLoad } from "@/kit/load";
import { term } from "@/words/term";
import { known, language, t } from "@/words/words";
import { type Choice, isDaily, labelsOf, listChoices } from "./choices";

const limit = 50;
const dayMs = 86_400_000;
/** A counter's score is below 0, but one that only rounds to 0 has no sign. */
const hundredths = (score: number): string => score.toFixed(2).replace("-0.00", "0.00").replace("-", "−");

/** Names a day such as "2026-02-14", or a week such as "2026-W07" by its Monday. */
function tellPeriod(period: string): string {
  const day = (ms: number): string =>
    new Date(ms).toLocaleDateString(language.value, { month: "short", day: "numeric", timeZone: "UTC" });
  const [year, week] = period.split("-W");
  if (!week) return day(Date.parse(period));
  const fourth = new Date(`${year}-01-04`); // which is always in the first week
  return t("record.week_of", { day: day(+fourth + (7 * (Number(week) - 1) - ((fourth.getUTCDay() + 6) % 7)) * dayMs) });
}

function Either({
  label,
  names,
  value,
  onChange,
}: {
  label: string;
  names: [string, string];
  value: boolean;
  onChange(value: boolean): void;
}): JSX.Element {
  return (
    <fieldset class="segments" aria-label={label}>
      {names.map((name, i) => (
        <Button key={name} pressed={value === (i === 1)} onClick={() => onChange(i === 1)}>
          {name}
        </Button>
      ))}
    </fieldset>
  );
}

function Standings({ board }: { board: GetBoardResponse }): JSX.Element {
  const { standings, own, measure, minRounds, lowerIsBetter } = board;
  const isOwn = ({ name, tag }: Standing): boolean => tag === own?.tag && name === own.name;
  const shown = own?.rank && !standings.some(isOwn) ? [...standings, own] : standings;
  const toGo = own && !own.rank && t("board.to_go", { count: Number(minRounds - own.rounds) });
  return (
    <>
      <small>
        <b>{t(lowerIsBetter ? "board.lower_is_better" : "board.higher_is_better")}</b>{" "}
        {known(`measure_note.${measure}`) && t(`measure_note.${measure}`)}
      </small>
      <div class="panel">
        {shown.length === 0 ? (
          <Notice icon="podium" text={toGo || t("board.empty", { count: Number(minRounds) })} />
        ) : (
          <table class="standings">
            <thead>
              <tr>
                {[t("board.rank"), t("board.player"), term("measure", measure)].map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {shown.map((line) => (
                <tr key={line.name + line.tag} aria-current={isOwn(line) || undefined}>
                  <td>
                    <span class={`place place-${line.rank}`}>{Number(line.rank)}</span>
                  </td>
                  <th scope="row">
                    <bdi>{line.name}</bdi>
                    <span class="name-tag">#{line.tag}</span>
                    <small>{t("board.played", { count: Number(line.rounds) })}</small>
                  </th>
                  <td>{hundredths(line.score)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
      {toGo && shown.length > 0 && <p role="status">{toGo}</p>}
    </>
  );
}

function Board({ own, others }: { own: Choice[]; others: Choice[] }): JSX.Element {
  const [asked, setAsked] = useState({ index: 0, allTime: false, bots: false, ago: 0 });
  const ask = (change: Partial<typeof asked>): void => setAsked({ ...asked, ...change });
  const choices = [...own, ...others];
  const chosen = choices[asked.index];
  const daily = chosen !== undefined && isDaily(chosen);
  const allTime = asked.allTime && !daily;
  const { bots, ago } = asked;
  const load = useLoad(() => dealer.getBoard({ rules: chosen?.rules, allTime, bots, ago, limit }), [asked]);
  const options = labelsOf(choices).map((label, i) => (
    <option key={label} value={i}>
      {label}
    </option>
  ));
  const period = load.value?.period;
  return (
    <section class="boards">
      <select
        aria-label={t("play.rules")}
        value={asked.index}
        onChange={(event) => ask({ index: event.currentTarget.selectedIndex, ago: 0 })}
      >
        {own.length > 0 && <optgroup label={t("board.own")}>{options.slice(0, own.length)}</optgroup>}
        {own.length > 0 ? <optgroup label={t("board.others")}>{options.slice(own.length)}</optgroup> : options}
      </select>
      {chosen?.differences && <small class="differences">{chosen.differences}</small>}
      <div class="row">
        {!daily && (
          <Either
            label={t("record.period")}
            names={[t("record.week"), t("board.all_time")]}
            value={allTime}
            onChange={(on) => ask({ allTime: on, ago: 0 })}
          />
        )}
        <Either
          label={t("record.who")}
          names={[t("lobby.people"), t("lobby.bots")]}
          value={asked.bots}
          onChange={(bots) => ask({ bots })}
        />
      </div>
      {!allTime && (
        <div class="periods">
          <Button class="round" icon="back" onClick={() => ask({ ago: asked.ago + 1 })}>
            {t("key.earlier")}
          </Button>
          <b aria-live="polite">{period && period !== "all" && tellPeriod(period)}</b>
          <Button class="round" icon="next" disabled={asked.ago === 0} onClick={() => ask({ ago: asked.ago - 1 })}>
            {t("key.later")}
          </Button>
        </div>
      )}
      <Loaded load={load.fresh ? load : { ...load, value: undefined }}>{(board) => <Standings board={board} />}</Loaded>
      <small>{t("record.no_buying")}</small>
    </section>
  );
}

export default function Boards(): JSX.Element {
  return (
    <Page title={t("lobby.boards")} narrow>
      <Loaded load={useLoad(listChoices, [language.value])}>{(choices) => <Board {...choices} />}</Loaded>
    </Page>
  );
}
