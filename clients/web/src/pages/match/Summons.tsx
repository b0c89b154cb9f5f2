import "./summons.css";
import type { Match } from "@gen/dealer/v1/match_pb";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { notice } from "@/app/entries";
import { link, route } from "@/app/route";
import { Button } from "@/kit/Button";
import { Icon } from "@/kit/Icon";
import { sound } from "@/kit/sound";
import { t } from "@/words/words";

/** Calls the player to a match's table. It lies over the top bar, so it hides no card and no answer. */
export function Summons({ match }: { match: Match }): JSX.Element | null {
  const { name } = match;
  const { page, params } = route.value;
  const there = page !== "watch" && params.get(page === "match" ? "name" : "match")?.toLowerCase() === name;
  useEffect(() => {
    if (there) return notice(match);
    sound("swell");
    // The title is all that a hidden tab can show.
    const [usual, urgent] = [document.title, `● ${t("matches.yours")}`];
    document.title = urgent;
    return () => {
      if (document.title === urgent) document.title = usual;
    };
  }, [there]);
  if (there) return null;
  return (
    <aside class="summons" aria-label={t("match.title")}>
      <a href={link("play", { match: name })}>
        <Icon name="cup" />
        <span role="alert">
          <b>{t("matches.yours")}</b>
          <small>
            {t("matches.to_table")} · {name}
          </small>
        </span>
        <Icon name="next" />
      </a>
      <Button class="round" icon="close" onClick={() => notice(match)}>
        {t("app.close")}
      </Button>
    </aside>
  );
}
