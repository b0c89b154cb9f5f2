import { type JsonObject, toJson } from "@bufbuild/protobuf";
import { type Rules, RulesSchema } from "@gen/summit/v1/summit_pb";
import type { JSX } from "preact";
import { link } from "@/app/route";
import { categoryName } from "@/games/ladder/run";
import { soloLink } from "@/pages/play/place";
import { t } from "@/words/words";
import type { Props } from "./Felt";
import { Owned } from "./Owned";
import { rungsInStage } from "./record";
import { nameOf, points } from "./wording";

export const describe = ({ targets, deck = "", difficulty = 1 }: Rules): string[] => [
  t("summit.stages", { count: targets.length }),
  t("summit.deck", { deck: nameOf(deck) }),
  t("summit.difficulty", { n: difficulty }),
];

/** Leads to a practice table that deals a run again. The day only chose the seed. */
function seedLink(rules: Rules, seed: bigint): string {
  const fields = toJson(RulesSchema, { ...rules, daily: false, day: "", content: undefined }) as JsonObject;
  return soloLink("summit", { ...fields, seed: String(seed) }, true);
}

export function Peak(): JSX.Element {
  return (
    <svg class="peak" viewBox="0 0 200 80" aria-hidden="true">
      <path d="M0 80l44-42 20 14 18-10 60 10 16-16 42 44z" fill="#0b3d2a" />
      <path d="M34 80l66-64 68 64z" fill="#082b1e" />
      <path d="M100 16l23 22-13-3-9 9-9-10-14 3z" fill="#f4f0e4" />
      <path d="M99.3 17V1h1.4l13 4-13 4v8z" fill="#ecc673" />
    </svg>
  );
}

export function Intro({ ascent: { rules } }: Props): JSX.Element {
  const pays = rules.returnsPct.flatMap((percent, cleared) => (percent ? { percent, cleared } : []));
  return (
    <div class="story">
      <Peak />
      <h2>{t(rules.daily ? "summit.daily" : "summit.title")}</h2>
      <small>{describe(rules).join(" · ")}</small>
      <p>{t("summit.intro")}</p>
      <small>{t(rules.daily ? "summit.start.daily" : "summit.pays")}</small>
      {!rules.daily && (
        <ol class="rungs">
          {pays.map(({ percent, cleared }) => (
            <li key={cleared}>
              <b>{cleared}</b> <span>{percent}%</span>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

export function Ending({ ascent }: Props): JSX.Element {
  const { rules, table } = ascent;
  const [run, outcome, bests] = [ascent.run.value, ascent.outcome.value, ascent.bests.value];
  const beside = (text: string, value: bigint, best = 0n): string => {
    if (bests && value > best && !table.practice) return t("summit.over.record", { text });
    return best ? t("summit.over.beside", { text, best: points(best) }) : text;
  };
  const rungs = `${run.rungsCleared}/${rungsInStage * rules.targets.length}`;
  const rows = [["summit.over.rungs", beside(rungs, BigInt(run.rungsCleared), bests?.rungs)]];
  if (run.score < run.target && run.hand.length > 0)
    rows.push(["summit.over.last", `${points(run.score)} / ${points(run.target)}`]);
  if (outcome?.bestScore) {
    const best = `${categoryName(outcome.bestHand)} ${points(outcome.bestScore)}`;
    rows.push(["summit.over.best", beside(best, outcome.bestScore, bests?.play_score)]);
    rows.push(["summit.over.most", categoryName(outcome.mostPlayed)]);
  }
  if (outcome) rows.push(["summit.over.seed", String(outcome.seed)]);
  return (
    <div class="story">
      {run.won && <Peak />}
      <h2>{t(run.won ? "summit.over.won" : "summit.over.lost")}</h2>
      {run.jokers.length > 0 && <Owned ascent={ascent} />}
      <dl>
        {rows.map(([id = "", text]) => (
          <div key={id}>
            <dt>{t(id)}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <div class="row">
        {outcome && (
          <a class="button quiet" href={seedLink(rules, outcome.seed)}>
            {t("climb.replay")}
          </a>
        )}
        <a class="button quiet" href={link("summit")}>
          {t(rules.daily ? "climb.board" : "climb.change")}
        </a>
      </div>
    </div>
  );
}
