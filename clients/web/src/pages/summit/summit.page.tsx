import "@/games/picking/picking.css";
import "./summit-page.css";
import type { Content } from "@gen/summit/v1/content_pb";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PageProps } from "@/app/modules";
import { Page } from "@/app/Page";
import { link } from "@/app/route";
import { PlayerError } from "@/dealer/errors";
import { points } from "@/games/picking/hands";
import { type Bests, fetchBests } from "@/games/summit/bests";
import { fetchDailyBoard } from "@/games/summit/Daily";
import { Face } from "@/games/summit/Face";
import { Credit, HowToPlay } from "@/games/summit/Help";
import { bossLook, charmLook, jokerLook } from "@/games/summit/items";
import { Picture } from "@/games/summit/Picture";
import { describeContent, nameOf, type Phrases } from "@/games/summit/wording";
import { Button } from "@/kit/Button";
import { Switch } from "@/kit/fields";
import { Icon } from "@/kit/Icon";
import { Loaded, useLoad } from "@/kit/load";
import { SheetButton } from "@/kit/Sheet";
import { stored } from "@/kit/stored";
import { soloLink } from "@/pages/play/place";
import { waiting } from "@/table/waiting";
import { tell } from "@/words/phrase";
import { term } from "@/words/term";
import { t } from "@/words/words";

const maxSeed = 2n ** 64n - 1n;
const leaders = 5;

const choice = stored("summit.choice", { deck: "standard", difficulty: 1 });

interface Offered {
  content: Content;
  phrases: Phrases;
  mayStake: boolean;
  bests: Bests;
}

async function fetchOffered(): Promise<Offered> {
  const [described, bests] = await Promise.all([describeContent(), fetchBests()]);
  const game = described?.rules?.game;
  if (!described || game?.case !== "summit" || !game.value.content) throw new PlayerError(t("app.no_game"));
  return { content: game.value.content, phrases: described.phrases, mayStake: described.mayStake, bests };
}

/** The runs that this browser has left open. */
function OpenRuns(): JSX.Element | null {
  const runs = waiting.value.filter(({ href }) => /[?&]game=summit\b/.test(href));
  if (runs.length === 0) return null;
  return (
    <section class="open-runs">
      <h2>{t("climb.open")}</h2>
      {runs.map(({ href, progress }) => (
        <a key={href} class="panel" href={href}>
          <Icon name="clock" />
          <b>{progress ?? t("lobby.resume_run")}</b>
          <Icon name="next" />
        </a>
      ))}
    </section>
  );
}

function Start({ content: { decks, difficulties }, phrases, mayStake, bests }: Offered): JSX.Element {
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
            <Picture of="deck" name={one.name} />
            <b>{nameOf(one.name)}</b> <small>{tell(phrases[`deck/${one.name}`])}</small>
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
          {tell(phrases[`difficulty/${difficulty}`])} {locked && t("summit.start.locked", { n: difficulty - 1 })}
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

/** Today's run and its board, which is brought into view if it is `sought`. */
function Daily({ sought }: { sought: boolean }): JSX.Element {
  const board = useLoad(() => fetchDailyBoard(leaders), []).value;
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (sought) section.current?.scrollIntoView({ block: "center" });
  }, [board]);
  const own = board?.own;
  const lines = [...(board?.standings ?? []), ...(own && own.rank > leaders ? [own] : [])];
  return (
    <section ref={section} class="daily panel">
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

function Guide({ content: { jokers, charms, bosses }, phrases, bests }: Offered): JSX.Element {
  const looks = [
    ...jokers.map((joker) => jokerLook(joker, phrases)),
    ...charms.map((charm) => charmLook(charm, phrases)),
    ...bosses.map((boss) => bossLook(boss, phrases)),
  ];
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
      <HowToPlay phrases={phrases} />
      <SheetButton title={t("climb.guide")} icon="cards" class="wide">
        <ul class="guide">
          {looks.map((look) => (
            <li key={look.kind + look.id} class="item">
              <Face look={look} />
            </li>
          ))}
        </ul>
        <Credit />
      </SheetButton>
    </section>
  );
}

export default function Summit({ params }: PageProps): JSX.Element {
  return (
    <Page title={t("summit.title")} subtitle={t("menu.summit_line")}>
      <OpenRuns />
      <Loaded load={useLoad(fetchOffered, [])}>
        {(offered) => (
          <div class="base-camp">
            <Start {...offered} />
            <div>
              <Daily sought={params.get("show") === "board"} />
              <Guide {...offered} />
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
