import type { JSX } from "preact";
import { link } from "@/app/route";
import { dealer } from "@/dealer/client";
import { Icon } from "@/kit/Icon";
import { useLoad } from "@/kit/load";
import { stored } from "@/kit/stored";
import { contending } from "@/table/Standings";
import { t } from "@/words/words";

/** The league for quick matches, or "". It is remembered so that the lobby does not shift as it loads. */
const quickLeague = stored("quickLeague", "");

/** Finds the league for quick matches, and reports whether the player has a match running in it. */
async function inQuickMatch(): Promise<boolean> {
  const [first] = (await dealer.listLeagues({ limit: 1 })).leagues;
  quickLeague.value = first?.quickMatch ? first.name : "";
  const { match } = quickLeague.value ? await dealer.getMatch({ name: quickLeague.value }) : {};
  return match !== undefined && contending(match);
}

/** The lobby's way into a rated match, where the host keeps opponents waiting. */
export function QuickMatch(): JSX.Element | null {
  const playing = useLoad(inQuickMatch, []).value;
  const league = quickLeague.value;
  if (!league) return null;
  return (
    <a class="way panel resume" href={link("queue", { league })}>
      <Icon name={playing ? "clock" : "cup"} />
      <span>
        <b>{t(playing ? "matches.back" : "matches.quick")}</b>
        <small>{t(playing ? "matches.back_line" : "matches.quick_line")}</small>
      </span>
      <Icon name="next" />
    </a>
  );
}
