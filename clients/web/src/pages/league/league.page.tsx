import "./wording";
import "@/kit/entries.css";
import "./league.css";
import type { League } from "@gen/dealer/v1/league_pb";
import type { JSX } from "preact";
import type { PageProps } from "@/app/modules";
import { Page } from "@/app/Page";
import { link } from "@/app/route";
import { dealer } from "@/dealer/client";
import { Icon } from "@/kit/Icon";
import { Loaded, Notice, useLoad } from "@/kit/load";
import { t } from "@/words/words";
import { MemberPage } from "./Member";
import { OneLeague, tellTerms } from "./OneLeague";

function Listing({ league }: { league: League }): JSX.Element {
  return (
    <a class="entry" href={link("league", { name: league.name })}>
      <span>
        <b>{league.name}</b>
        <small>{tellTerms(league)}</small>
      </span>
      <small>{t("rated.members", { count: Number(league.members) })}</small>
      <Icon name="next" />
    </a>
  );
}

/** Lists the leagues, or shows the only one. */
function Leagues(): JSX.Element {
  const load = useLoad(() => dealer.listLeagues({}), []);
  const [first, second] = load.value?.leagues ?? [];
  if (first && !second) return <OneLeague name={first.name} />;
  return (
    <Page title={t("matches.leagues")} narrow>
      <Loaded load={load}>
        {({ leagues }) => (
          <div class="panel rows">
            {leagues.length === 0 && <Notice icon="flag" text={t("rated.no_leagues")} />}
            {leagues.map((league) => (
              <Listing key={league.name} league={league} />
            ))}
          </div>
        )}
      </Loaded>
    </Page>
  );
}

export default function LeaguePage({ params }: PageProps): JSX.Element {
  const [name, member] = [params.get("name"), params.get("member")];
  if (!name) return <Leagues />;
  return member ? <MemberPage league={name} memberId={member} /> : <OneLeague name={name} />;
}
