import type { Match } from "@gen/dealer/v1/match_pb";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Page } from "@/app/Page";
import { link } from "@/app/route";
import { dealer } from "@/dealer/client";
import { explain } from "@/dealer/errors";
import { Button } from "@/kit/Button";
import { Loaded, Notice } from "@/kit/load";
import { SheetButton } from "@/kit/Sheet";
import { chips } from "@/words/format";
import { t } from "@/words/words";
import { useLive } from "./live";
import { stateOf } from "./Standings";

const refreshMs = 5000;

/** The dealer's bounds, and a start for each. */
const counts = [
  { name: "players", label: "match.players", min: 2, max: 49, defaultValue: 4 },
  { name: "rounds", label: "board.rounds", min: 1, max: 200, defaultValue: 10 },
  { name: "buyIn", label: "match.buy_in", min: 0, max: 1_000_000, defaultValue: 50 },
];

function NewMatch(): JSX.Element {
  const [problem, setProblem] = useState("");
  const create = async (form: FormData): Promise<void> => {
    const count = (name: string): number => Number(form.get(name));
    const terms = { players: count("players"), rounds: count("rounds"), buyInCents: 100n * BigInt(count("buyIn")) };
    const { match } = await dealer.createMatch({ name: String(form.get("name")).trim(), terms });
    location.hash = link("match", { name: match?.name ?? "" });
  };
  return (
    <form
      class="match"
      onSubmit={(event) => {
        event.preventDefault();
        create(new FormData(event.currentTarget)).catch((error) => setProblem(explain(error)));
      }}
    >
      <label class="field">
        {t("matches.name")}
        <input name="name" required maxLength={40} autocapitalize="none" autocomplete="off" />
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
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <Button class="primary">{t("matches.create")}</Button>
    </form>
  );
}

function Listing({ match }: { match: Match }): JSX.Element {
  const { name, terms, standings } = match;
  return (
    <a class="match-listing" href={link("match", { name })}>
      <span>
        <b>{name}</b>
        <small>
          {t("match.players")} {standings.length}/{terms?.players} · {t("match.buy_in")} {chips(terms?.buyInCents ?? 0n)}
        </small>
      </span>
      {stateOf(match)}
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
