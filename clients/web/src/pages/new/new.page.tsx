import "./new.css";
import { create, type JsonObject, toJson } from "@bufbuild/protobuf";
import { durationFromMs } from "@bufbuild/protobuf/wkt";
import type { RuleOption, RulesDescription } from "@gen/dealer/v1/coach_pb";
import { RulesSchema } from "@gen/dealer/v1/table_pb";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { PageProps } from "@/app/modules";
import { Page } from "@/app/Page";
import { link } from "@/app/route";
import { dealer } from "@/dealer/client";
import { explain, PlayerError, reasonOf } from "@/dealer/errors";
import { me } from "@/dealer/player";
import { Button } from "@/kit/Button";
import { Select, Switch } from "@/kit/fields";
import { Icon } from "@/kit/Icon";
import { type Load, Loaded, useLoad } from "@/kit/load";
import { makeRules, practiceBalanceCents, soloLink } from "@/pages/play/place";
import { nameFor, suggestName } from "@/table/names";
import { percent } from "@/words/format";
import { t } from "@/words/words";
import { ClockChoice } from "./ClockChoice";
import { HouseRules, isSideBet, type Picks, withPicks } from "./HouseRules";
import { Presets } from "./Presets";

/** Returns a preset's game, and the fewest fields that name its rules. */
function unpack({ name, rules = create(RulesSchema) }: RulesDescription): { game: string; few: JsonObject } {
  const game = rules.game.case ?? "blackjack";
  const all = (toJson(RulesSchema, rules) as Record<string, JsonObject>)[game] ?? {};
  return { game, few: name === game ? {} : name && game === "blackjack" ? { preset: name } : all };
}

function Edge({ load: { value, error, fresh } }: { load: Load<RulesDescription | undefined> }): JSX.Element {
  if (error !== undefined) return <span class="problem">{explain(error)}</span>;
  if (!fresh) return <>{t("screen.wait")}</>;
  const edge = value?.houseEdge;
  return (
    <>
      {edge !== undefined &&
        t(edge < 0 ? "menu.player_gains" : "menu.house_keeps", { edge: percent(Math.abs(edge), 3) })}
    </>
  );
}

function Fold({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <details class="panel">
      <summary class="setting">
        {title}
        <Icon name="next" />
      </summary>
      {children}
    </details>
  );
}

function Form({
  presets,
  first,
  solo,
}: {
  presets: RulesDescription[];
  first: RulesDescription;
  solo: boolean;
}): JSX.Element {
  const [{ preset, picks }, choose] = useState<{ preset: RulesDescription; picks: Picks }>({
    preset: first,
    picks: {},
  });
  const [options, setOptions] = useState({
    shared: !solo,
    name: suggestName("table", me.value?.player?.tag),
    seats: 7,
    seconds: 20,
    listed: true,
    advice: true,
    practice: false,
  });
  const [error, setError] = useState<unknown>(undefined);
  const set = (some: Partial<typeof options>): void => setOptions({ ...options, ...some });
  const pick = (key: string, option: RuleOption): void => choose({ preset, picks: { ...picks, [key]: option } });

  const { game, few } = unpack(preset);
  const fields = withPicks(few, picks);
  const rules = makeRules(game, fields);
  const described = useLoad(async () => (await dealer.describeRules({ rules })).descriptions[0], [preset, picks]);
  // The form is asked for apart from the edges, so that it does not wait for the solver.
  const askForm = () => dealer.describeRules({ rules, form: true, skipEdges: true });
  const form = useLoad(askForm, [preset, picks]).value?.descriptions[0]?.form ?? [];
  const mayStake = described.value?.mayStake ?? preset.mayStake;
  const { practice } = options;

  const open = async (): Promise<void> => {
    if (!options.shared) return location.replace(soloLink(game, fields, practice));
    const seats = Math.min(options.seats, preset.maxSeats);
    const clock = seats > 1 ? durationFromMs(1000 * options.seconds) : undefined;
    const title = options.name.trim();
    const name = nameFor(title) || suggestName("table", me.value?.player?.tag);
    const settings = {
      rules,
      title: title === name ? "" : title,
      seats,
      bettingWindow: clock,
      turnClock: clock,
      unlisted: !options.listed,
      noAdvice: !options.advice,
      practice: practice ? { balanceCents: practiceBalanceCents } : undefined,
    };
    const { table } = await dealer.createTable({ name, settings }).catch((error) => {
      if (reasonOf(error) === "table_differs") return { table: undefined };
      throw error;
    });
    if (!table?.owned) throw new PlayerError(t("company.name_taken"));
    location.replace(link("play", { table: table.name }));
  };

  return (
    <form
      class="new-table"
      onInput={() => setError(undefined)}
      onSubmit={(event) => {
        event.preventDefault();
        open().catch(setError);
      }}
    >
      <section class="company-choice">
        <fieldset class="segments" aria-label={t("new.who")}>
          <Button pressed={options.shared} onClick={() => set({ shared: true })}>
            {t("new.friends")}
          </Button>
          <Button pressed={!options.shared} onClick={() => set({ shared: false })}>
            {t("new.solo")}
          </Button>
        </fieldset>
        {options.shared && (
          <label class="field">
            {t("tables.name")}
            <input
              required
              maxLength={40}
              autoComplete="off"
              value={options.name}
              onInput={(event) => set({ name: event.currentTarget.value })}
            />
            <small>{t("company.name_rule")}</small>
          </label>
        )}
      </section>
      <Presets
        brief={!solo}
        presets={presets}
        chosen={preset}
        onChoose={(chosen) => choose({ preset: chosen, picks: {} })}
      />
      <section class="table-options">
        {game === "blackjack" && (
          <>
            <Fold title={t("new.change_rules")}>
              <HouseRules form={form.filter((setting) => !isSideBet(setting))} picks={picks} onPick={pick} />
            </Fold>
            <Fold title={t("side.title")}>
              <HouseRules
                form={form.filter(isSideBet)}
                picks={picks}
                sideBetEdges={described.fresh ? described.value?.sideBetEdges : undefined}
                onPick={pick}
              />
            </Fold>
          </>
        )}
        <div class="panel rows">
          {options.shared && preset.maxSeats > 1 && (
            <>
              <Select
                label={t("column.seats")}
                value={options.seats}
                options={Array.from({ length: preset.maxSeats }, (_, i) => [i + 1, String(i + 1)])}
                onChange={(seats) => set({ seats })}
              />
              <ClockChoice value={options.seconds} onChange={(seconds) => set({ seconds })} />
            </>
          )}
          {options.shared && (
            <Switch label={t("new.listed")} value={options.listed} onChange={(listed) => set({ listed })} />
          )}
          {options.shared && (
            <Switch label={t("new.advice")} value={options.advice} onChange={(advice) => set({ advice })} />
          )}
          <Switch
            label={t("new.practice")}
            note={t("new.practice_note")}
            value={practice}
            onChange={(on) => set({ practice: on })}
          />
          {!mayStake && !practice && <p class="setting">{t("table.table_chips")}</p>}
        </div>
      </section>
      <footer>
        <p role="status">
          {error === undefined ? <Edge load={described} /> : <span class="problem">{explain(error)}</span>}
        </p>
        <Button class="primary">{t(options.shared ? "new.open" : "new.sit")}</Button>
      </footer>
    </form>
  );
}

export default function NewTable({ params }: PageProps): JSX.Element {
  return (
    <Page title={t("key.new_table")}>
      <Loaded load={useLoad(() => dealer.describeRules({}), [])}>
        {({ descriptions }) =>
          descriptions[0] && <Form presets={descriptions} first={descriptions[0]} solo={params.has("solo")} />
        }
      </Loaded>
    </Page>
  );
}
