import "@/kit/entries.css";
import type { Match } from "@gen/dealer/v1/match_pb";
import type { Rules } from "@gen/dealer/v1/table_pb";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Page } from "@/app/Page";
import { link } from "@/app/route";
import { dealer } from "@/dealer/client";
import { me } from "@/dealer/player";
import { useAttempt } from "@/kit/attempt";
import { Button } from "@/kit/Button";
import { Select } from "@/kit/fields";
import { Loaded, Notice, useLoad } from "@/kit/load";
import { SheetButton } from "@/kit/Sheet";
import { ClockChoice } from "@/pages/new/ClockChoice";
import { suggestName } from "@/table/names";
import { stateOf, tellEntries } from "@/table/Standings";
import { titleOf } from "@/table/titles";
import { t } from "@/words/words";
import { useLive } from "./live";

const refreshMs = 5000;

/** The dealer's bounds, and a start for each. */
const counts = [
  { name: "players", label: "match.players", min: 2, max: 49, defaultValue: 4 },
  { name: "rounds", label: "board.rounds", min: 1, max: 200, defaultValue: 10 },
  { name: "buyIn", label: "match.buy_in", min: 0, max: 1_000_000, defaultValue: 50 },
];

function NewMatch(): JSX.Element {
  const attempt = useAttempt();
  const [suggested] = useState(() => suggestName("match", me.value?.player?.tag));
  const [clock, setClock] = useState(20);
  const [chosen, choose] = useState<Rules>();
  const presets = (useLoad(() => dealer.describeRules({}), []).value?.descriptions ?? []).flatMap(({ rules }) =>
    rules?.game.case === "blackjack" && !rules.game.value.goalCents ? rules : [],
  );
  const rules = chosen ?? presets[0];
  const create = async (form: FormData): Promise<void> => {
    const count = (name: string): number => Number(form.get(name));
    const terms = {
      rules,
      clock: { seconds: BigInt(clock) },
      players: count("players"),
      rounds: count("rounds"),
      buyInCents: 100n * BigInt(count("buyIn")),
    };
    const { match } = await dealer.createMatch({ name: String(form.get("name")).trim(), terms });
    location.hash = link("match", { name: match?.name ?? "" });
  };
  return (
    <form
      class="match"
      onSubmit={(event) => {
        event.preventDefault();
        const form = new FormData(event.currentTarget);
        attempt.run(() => create(form));
      }}
    >
      <label class="field">
        {t("matches.name")}
        <input name="name" defaultValue={suggested} required maxLength={40} autocapitalize="none" autocomplete="off" />
        <small>{t("tables.name_rule")}</small>
      </label>
      <div class="counts">
        {counts.map(({ label, ...input }) => (
          <label key={label} class="field">
            {t(label)}
            <input type="number" inputMode="numeric" required {...input} />
          </label>
        ))}
      </div>
      <div class="rows">
        <Select
          label={t("play.rules")}
          value={rules}
          options={presets.map((each) => [each, titleOf(each)])}
          onChange={choose}
        />
        <ClockChoice value={clock} onChange={setClock} />
      </div>
      {attempt.problem}
      <Button class="primary" disabled={attempt.busy}>
        {t("matches.create")}
      </Button>
    </form>
  );
}

function Listing({ match }: { match: Match }): JSX.Element {
  const { name } = match;
  return (
    <a class="entry" href={link("match", { name })}>
      <span>
        <b>{name}</b>
        <small>{tellEntries(match)}</small>
      </span>
      <small>{stateOf(match)}</small>
    </a>
  );
}

/** The latest matches, and a way to open one. */
export function Matches(): JSX.Element {
  return (
    <Page title={t("matches.title")} narrow>
      <section class="match">
        <p>{t("matches.about")}</p>
        <SheetButton title={t("matches.new")} icon="plus" look="primary">
          <NewMatch />
        </SheetButton>
        <div class="panel rows">
          <Loaded load={useLive(() => dealer.listMatches({}), refreshMs)}>
            {({ matches }) =>
              matches.length === 0 ? (
                <Notice icon="cup" text={t("matches.none")} />
              ) : (
                matches.map((match) => <Listing key={match.name} match={match} />)
              )
            }
          </Loaded>
        </div>
      </section>
    </Page>
  );
}
