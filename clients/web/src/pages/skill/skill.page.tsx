import type { JSX } from "preact";
import { Page } from "@/app/Page";
import { link } from "@/app/route";
import { Luck } from "@/games/blackjack/coach/Luck";
import { gradedHistory } from "@/games/blackjack/coach/record";
import { Loaded, useLoad } from "@/kit/load";
import { t } from "@/words/words";

export default function Skill(): JSX.Element {
  return (
    <Page title={t("screen.summary")} back={link("stats")} narrow>
      <Loaded load={useLoad(gradedHistory, [])}>{(rounds) => <Luck rounds={rounds} />}</Loaded>
    </Page>
  );
}
