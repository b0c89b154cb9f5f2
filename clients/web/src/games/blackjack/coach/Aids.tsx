import "./coach.css";
import type { Event } from "@gen/dealer/v1/event_pb";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "@/kit/Button";
import { Switch } from "@/kit/fields";
import { Loaded, useLoad } from "@/kit/load";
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

function Summary({ coach }: { coach: Coach }): JSX.Element {
  const load = useLoad(() => coach.rounds(), [coach, coach.results.value]);
  return <Loaded load={load}>{(rounds) => <Luck rounds={rounds} />}</Loaded>;
}

export function Aids({ sitting, coach }: { sitting: Sitting; coach: Coach }): JSX.Element {
  useEffect(() => {
    const listen = ({ kind }: Event): void => void (kind.case === "mistake" && coach.pointOut(sitting, kind.value));
    sitting.listeners.add(listen);
    return () => void sitting.listeners.delete(listen);
  }, [sitting, coach]);
  const prompt = sitting.prompt.value;
  const question = prompt?.question.case === "blackjack" ? prompt.question.value : undefined;
  const matchBet = prompt?.match && sitting.openWager?.possible;
  const advise = (): void => {
    if (prompt && question) void coach.advise(sitting, prompt.turnId, question);
    else if (prompt && matchBet) void coach.adviseBet(sitting, prompt);
  };
  return (
    <>
      <Button class="aid" icon="hint" keys="?" disabled={!question && !matchBet} onClick={advise}>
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
        <Summary coach={coach} />
      </SheetButton>
    </>
  );
}
