import "./summit-page.css";
import type { Content } from "@gen/summit/v1/content_pb";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Page } from "@/app/Page";
import { link } from "@/app/route";
import { dealer } from "@/dealer/client";
import { type Bests, fetchBests } from "@/games/summit/bests";
import { jokerLook } from "@/games/summit/items";
import { Face } from "@/games/summit/Tile";
import { nameOf, points, tellBoss, tellDeck, tellDifficulty } from "@/games/summit/wording";
import { Button } from "@/kit/Button";
import { Switch } from "@/kit/fields";
import { Loaded, useLoad } from "@/kit/load";
import { SheetButton } from "@/kit/Sheet";
import { stored } from "@/kit/stored";
import { makeRules, soloLink } from "@/pages/play/place";
import { term } from "@/words/term";
import { t } from "@/words/words";

const maxSeed = 2n ** 64n - 1n;
const leaders = 5;

const choice = stored("summit.choice", { deck: "standard", difficulty: 1 });

interface Offered {
  content: Content;
  mayStake: boolean;
  bests: Bests;
}

async function fetchOffered(): Promise<Offered> {
  const [{ descriptions }, bests] = await Promise.all([
    dealer.describeRules({ rules: makeRules("summit", {}) }),
    fetchBests(),
  ]);
  const game = descriptions[0]?.rules?.game;
  if (game?.case !== "summit" || !game.value.content) throw new Error(t("app.no_game"));
  return { content: game.value.content, mayStake: descriptions[0]?.mayStake ?? false, bests };
}

function Start({ content: { decks, difficulties }, mayStake, bests }: Offered): JSX.Element {
  const { deck, difficulty } = choice.value;
  const [wanted, setWanted] = useState(false);
  const [seed, setSeed] = useState("");
  const locked = difficulty - 1 > (bests.difficulty_won ?? 0n);
  const badSeed = !/^\d*$/.test(seed) || BigInt(seed) > maxSeed;
  const practice = wanted || locked || seed !== "";
  return (
    <form
      class="setting-out"
      onSubmit={(event) => {
        event.preventDefault();
        location.hash = soloLink("summit", { deck, difficulty, ...(seed && { seed }) }, practice);
      }}
    >
      <fieldset class="decks">
        <legend>{t("summit.start.deck")}</legend>
        {decks.map((one) => (
          <label key={one.name} class="panel">
            <input
              type="radio"
              name="deck"
              checked={one.name === deck}
              onChange={() => (choice.value = { deck: one.name, difficulty })}
            />
            <b>{nameOf(one.name)}</b> <small>{tellDeck(one)}</small>
          </label>
        ))}
      </fieldset>
      <fieldset>
        <legend>{t("summit.start.difficulty")}</legend>
        <div class="segments panel">
          {difficulties.map((_, i) => (
            <Button key={i} pressed={i + 1 === difficulty} onClick={() => (choice.value = { deck, difficulty: i + 1 })}>
              {i + 1}
            </Button>
          ))}
        </div>
        <small role="status">
          {tellDifficulty(difficulties[difficulty - 1])} {locked && t("summit.start.locked", { n: difficulty - 1 })}
        </small>
      </fieldset>
      <div>
        <Switch label={t("new.practice")} note={t("new.practice_note")} value={practice} onChange={setWanted} />
        {!mayStake && !practice && <p class="setting">{t("table.table_chips")}</p>}
        <label class="setting">
          <span>
            {t("summit.over.seed")}
            <small class={badSeed ? "problem" : undefined}>{t(badSeed ? "climb.bad_seed" : "climb.seed_note")}</small>
          </span>
          <input
            inputMode="numeric"
            autoComplete="off"
            aria-invalid={badSeed}
            onInput={(event) => setSeed(event.currentTarget.value.normalize("NFKC").trim())}
          />
        </label>
      </div>
      <Button class="primary" keys="Enter" disabled={badSeed}>
        {t(practice ? "climb.practise" : "summit.start.climb")}
      </Button>
    </form>
  );
}

function Daily(): JSX.Element {
  const board = useLoad(
    () => dealer.getBoard({ rules: makeRules("summit", { daily: true }), limit: leaders }),
    [],
  ).value;
  const own = board?.own;
  const lines = [...(board?.standings ?? []), ...(own && own.rank > leaders ? [own] : [])];
  return (
    <section class="daily panel">
      <h2>{t("summit.daily")}</h2>
      <small>{own ? t("climb.tried", { score: own.score.toFixed(2) }) : t("summit.start.daily")}</small>
      {lines.length > 0 && (
        <ol aria-label={t("climb.board")}>
          {lines.map(({ rank, name, tag, score }) => (
            <li key={name + tag} aria-current={tag === own?.tag || undefined}>
              {Number(rank)}. <bdi>{name}</bdi> <b>{score.toFixed(2)}</b>
            </li>
          ))}
        </ol>
      )}
      <a class="button" href={link("play", { game: "summit", daily: "true" })}>
        {t(own ? "climb.daily_again" : "climb.daily_go")}
      </a>
    </section>
  );
}

function Guide({ content: { jokers, bosses }, bests }: Offered): JSX.Element {
  return (
    <section>
      <dl class="summit-bests">
        {["rungs", "play_score", "difficulty_won"].map((name) => (
          <div key={name}>
            <dt>{term("best", name)}</dt>
            <dd>{bests[name] ? points(bests[name]) : "–"}</dd>
          </div>
        ))}
      </dl>
      <SheetButton title={t("climb.guide")} icon="cards" class="wide">
        <ul class="offers guide">
          {jokers.map(jokerLook).map((look) => (
            <li key={look.id} class={`item ${look.kind}`}>
              <Face look={look} />
            </li>
          ))}
        </ul>
        <ul class="guide rows">
          {bosses.map((boss) => (
            <li key={boss.name}>
              <b class="name">{nameOf(boss.name)}</b> <small class="does">{tellBoss(boss)}</small>
            </li>
          ))}
        </ul>
      </SheetButton>
    </section>
  );
}

export default function Summit(): JSX.Element {
  return (
    <Page title={t("summit.title")} subtitle={t("menu.summit_line")}>
      <Loaded load={useLoad(fetchOffered, [])}>
        {(offered) => (
          <div class="base-camp">
            <Start {...offered} />
            <div>
              <Daily />
              <Guide {...offered} />
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
