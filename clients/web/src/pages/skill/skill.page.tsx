import type { JSX } from "preact";
import { Page } from "@/app/Page";
import { Luck } from "@/games/blackjack/coach/Luck";
import { record } from "@/games/blackjack/coach/record";
import { t } from "@/words/words";

export default function Skill(): JSX.Element {
  return (
    <Page title={t("screen.summary")} narrow>
      <Luck rounds={record.value} />
    </Page>
  );
}
