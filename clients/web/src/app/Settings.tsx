import type { JSX } from "preact";
import { Button } from "@/kit/Button";
import { Switch } from "@/kit/fields";
import { SheetButton } from "@/kit/Sheet";
import { sound, soundOn } from "@/kit/sound";
import { type Language, language, languages, speak, t } from "@/words/words";

export function Languages(): JSX.Element {
  return (
    <fieldset class="segments" aria-label={t("app.language")}>
      {(Object.keys(languages) as Language[]).map((code) => (
        <Button key={code} pressed={language.value === code} onClick={() => speak(code)}>
          <span lang={code}>{languages[code].name}</span>
        </Button>
      ))}
    </fieldset>
  );
}

export function Settings(): JSX.Element {
  const setSound = (on: boolean): void => {
    soundOn.value = on;
    sound("chip");
  };
  return (
    <SheetButton title={t("app.settings")} icon="settings" look="round">
      <Languages />
      <Switch label={t("app.sound")} value={soundOn.value} onChange={setSound} />
      <small>{t("welcome.note")}</small>
    </SheetButton>
  );
}
