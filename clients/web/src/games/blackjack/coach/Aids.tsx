import "./coach.css";
import type { JSX } from "preact";
import { Button } from "@/kit/Button";
import { Switch } from "@/kit/fields";
import { SheetButton } from "@/kit/Sheet";
import type { Sitting } from "@/table/sitting";
import { t } from "@/words/words";
import { Chart } from "./Chart";
import type { Coach } from "./coach";
import { Luck } from "./Luck";
import { speaks } from "./record";

function speak(on: boolean): void {
  speaks.value = on;
}

export function Aids({ sitting, coach }: { sitting: Sitting; coach: Coach }): JSX.Element {
  const prompt = sitting.prompt.value;
  const question = prompt?.question.case === "blackjack" ? prompt.question.value : undefined;
  const advise = (): void => void (prompt && question && coach.advise(sitting, prompt.turnId, question));
  return (
    <>
      <Button class="aid" icon="hint" keys="?" disabled={!question} onClick={advise}>
        {t("key.hint")}
      </Button>
      <SheetButton title={t("key.chart")} icon="grid" keys="t" look="aid" class="wide">
        <Chart coach={coach} question={question} />
      </SheetButton>
      <SheetButton
        title={t("screen.summary")}
        label={t("coach.label")}
        icon="plot"
        look={speaks.value ? "aid good" : "aid"}
      >
        <Switch label={t("coach.speak")} note={t("coach.speak_note")} value={speaks.value} onChange={speak} />
        <Luck rounds={coach.rounds.value} />
      </SheetButton>
    </>
  );
}
