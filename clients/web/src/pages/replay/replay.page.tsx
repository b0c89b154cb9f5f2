import "@/pages/league/wording";
import { base64Encode } from "@bufbuild/protobuf/wire";
import type { Round } from "@gen/dealer/v1/table_pb";
import type { JSX } from "preact";
import { loadGame, type PageProps } from "@/app/modules";
import { Page } from "@/app/Page";
import { link } from "@/app/route";
import { dealer } from "@/dealer/client";
import { PlayerError } from "@/dealer/errors";
import { Loaded, useLoad } from "@/kit/load";
import { t } from "@/words/words";
import { type Recording, Replay } from "./Replay";

/** Finds a round by its wager, from the page of history that listed it. Later rounds may have pushed it down. */
async function findRound(params: URLSearchParams): Promise<Recording> {
  let pageToken = params.get("from") ?? "";
  for (const pageSize of [25, 1000]) {
    const page = await dealer.listRounds({ pageSize, pageToken });
    const round = page.rounds.find(({ wagerId }) => base64Encode(wagerId, "url") === params.get("wager"));
    if (round) return { rounds: [round], kind: await loadGame(round.rules?.game.case) };
    pageToken = page.nextPageToken;
  }
  throw new PlayerError(t("history.not_found"));
}

/** Fetches the player's rounds of a match. */
async function findMatch(name: string): Promise<Recording> {
  const { match } = await dealer.getMatch({ name });
  const newestFirst: Round[] = [];
  let pageToken = "";
  do {
    const page = await dealer.listRounds({ match: name, pageSize: 1000, pageToken });
    newestFirst.push(...page.rounds);
    pageToken = page.nextPageToken;
  } while (pageToken);
  const [first, ...later] = newestFirst.reverse();
  if (!first) throw new PlayerError(t("rated.no_rounds"));
  return { rounds: [first, ...later], match, kind: await loadGame(first.rules?.game.case) };
}

export default function ReplayPage({ params }: PageProps): JSX.Element {
  const name = params.get("match");
  const back = name ? link("match", { name }) : link("history");
  const load = useLoad(() => (name ? findMatch(name) : findRound(params)), []);
  if (load.value) return <Replay {...load.value} back={back} />;
  return (
    <Page title={t("history.replay")} back={back}>
      <Loaded load={load}>{() => null}</Loaded>
    </Page>
  );
}
