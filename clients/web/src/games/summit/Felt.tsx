import { Phase, type Rules } from "@gen/summit/v1/summit_pb";
import type { JSX } from "preact";
import { useLoad } from "@/kit/load";
import { t } from "@/words/words";
import type { Props } from "./ascent";
import { Ending, Intro } from "./Ending";
import { Picture } from "./Picture";
import { Rung } from "./Rung";
import { CashOut, Entrance, Victory } from "./Scenes";
import { Shop } from "./Shop";
import { tellStage } from "./tell";
import { brief, describeContent, type Phrases } from "./wording";

/** The stage's three targets, the last with its boss, and the coins. */
function Trail({ ascent: { run, rules, items, choice } }: Props): JSX.Element {
  const { rungs, rung: now, coins } = run.value;
  const boss = items.value.find(({ kind }) => kind === "boss");
  return (
    <div class="trail">
      <b>{tellStage(run.value, rules)}</b>
      <ol>
        {rungs.map(({ rung, target }, i) => (
          <li key={rung} class={rung < now ? "cleared" : undefined} aria-current={rung === now ? "step" : undefined}>
            {boss && i === rungs.length - 1 ? (
              <button
                type="button"
                aria-pressed={boss === choice.current.value}
                disabled={choice.choosing.value}
                onClick={() => choice.point(boss)}
              >
                <Picture of="boss" name={boss.id} />
                <span class="unseen">{`${boss.tag} ${boss.name} `}</span>
                {brief(target)}
              </button>
            ) : (
              brief(target)
            )}
          </li>
        ))}
      </ol>
      <b key={coins} class="coins">
        <span class="unseen">{t("summit.coins")} </span>${coins}
      </b>
    </div>
  );
}

/** Each step of a replay is a new table with the same rules, whose phrases are fetched only once. */
const fetched = new WeakMap<Rules, Phrases>();

const scenes = { cash: CashOut, boss: Entrance, won: Victory };

function Screen(props: Props): JSX.Element {
  const { phase } = props.ascent.run.value;
  const [scene] = props.ascent.scenes.value;
  const Scene = scene && scenes[scene];
  if (Scene) return <Scene {...props} />;
  if (phase === Phase.UNSPECIFIED) return <Intro {...props} />;
  if (phase === Phase.OVER) return <Ending {...props} />;
  return (
    <>
      <Trail {...props} />
      {phase === Phase.SHOPPING ? <Shop {...props} /> : <Rung {...props} />}
    </>
  );
}

export function Felt({ ascent, sitting }: Props): JSX.Element {
  const counting = Boolean(ascent.counting.value);
  const asked = sitting?.prompt.value?.question.case === "summit" && !counting;
  useLoad(async () => {
    const { rules } = ascent;
    ascent.phrases.value = fetched.get(rules) ?? (await describeContent(rules))?.phrases ?? {};
    fetched.set(rules, ascent.phrases.value);
  }, [ascent]);
  const skip = (event: MouseEvent): void => {
    event.stopPropagation();
    sitting?.hurry();
  };
  const { phase, atBoss } = ascent.run.value;
  const mood = phase === Phase.SHOPPING ? "shopping" : atBoss && phase === Phase.PLAYING ? "at-boss" : "";
  return (
    <div class={`picking summit ${mood} ${counting ? "counting" : ""}`} onClickCapture={counting ? skip : undefined}>
      <Screen ascent={ascent} sitting={asked ? sitting : undefined} />
    </div>
  );
}
