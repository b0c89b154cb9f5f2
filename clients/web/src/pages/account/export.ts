import { toJson } from "@bufbuild/protobuf";
import { ChangeSchema } from "@gen/dealer/v1/app_pb";
import { GetPlayerResponseSchema } from "@gen/dealer/v1/dealer_pb";
import { ListDevicesResponseSchema } from "@gen/dealer/v1/identity_pb";
import { GetLeagueMemberResponseSchema } from "@gen/dealer/v1/league_pb";
import { GetStatsResponseSchema } from "@gen/dealer/v1/records_pb";
import { RoundSchema } from "@gen/dealer/v1/table_pb";
import { dealer } from "@/dealer/client";

/** The dealer's largest page. */
const pageSize = 1000;
const revokeMs = 60_000;

/** Saves all that the dealer holds of the player, or if any part cannot be had, nothing. */
export async function downloadData(): Promise<void> {
  const [player, devices, stats] = await Promise.all([
    dealer.getPlayer({}),
    dealer.listDevices({}),
    dealer.getStats({}),
  ]);
  const history = [];
  let pageToken = "";
  do {
    const page = await dealer.listRounds({ pageSize, pageToken });
    history.push(...page.rounds.map((round) => toJson(RoundSchema, round)));
    pageToken = page.nextPageToken;
  } while (pageToken);
  const statement = [];
  do {
    const page = await dealer.getStatement({ pageSize, pageToken });
    statement.push(...page.changes.map((change) => toJson(ChangeSchema, change)));
    pageToken = page.nextPageToken;
  } while (pageToken);
  const leagues = [];
  for (const { name, members } of (await dealer.listLeagues({ limit: pageSize })).leagues) {
    const member = members > 0 ? await dealer.getLeagueMember({ league: name }) : undefined;
    if (member?.standing?.matches) {
      leagues.push(Object.assign({ league: name }, toJson(GetLeagueMemberResponseSchema, member)));
    }
  }
  const all = Object.assign(
    { history, statement, leagues },
    toJson(GetPlayerResponseSchema, player),
    toJson(ListDevicesResponseSchema, devices),
    toJson(GetStatsResponseSchema, stats),
  );
  const href = URL.createObjectURL(new Blob([JSON.stringify(all)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `feltwire-${player.player?.tag}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), revokeMs);
}
