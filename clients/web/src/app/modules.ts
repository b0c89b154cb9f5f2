import type { ComponentType } from "preact";
import { PlayerError } from "@/dealer/errors";
import type { GameKind } from "@/table/game";
import { t } from "@/words/words";

// Pages and games are found by their file names, and fetched when they are first needed.

export type PageProps = { params: URLSearchParams };

type Modules<T> = Record<string, () => Promise<T>>;

const pages = import.meta.glob<ComponentType<PageProps>>("../pages/*/*.page.tsx", { import: "default" });
const games = import.meta.glob<GameKind>("../games/*/*.game.tsx", { import: "default" });

async function find<T>(modules: Modules<T>, file: string, missing: string): Promise<T> {
  const [path, load] = Object.entries(modules).find(([path]) => path.endsWith(`/${file}`)) ?? [];
  if (!path || !load) throw new PlayerError(t(missing));
  // Every caller gets the first attempt, because a second would not notice a style sheet that has failed or is still coming.
  const loading = load();
  modules[path] = () => loading;
  return loading;
}

export const loadPage = (name: string): Promise<ComponentType<PageProps>> =>
  find(pages, `${name}.page.tsx`, "app.no_page");

/** Loads a game by its case in the dealer's Rules. */
export const loadGame = (name: string | undefined): Promise<GameKind> => find(games, `${name}.game.tsx`, "app.no_game");
