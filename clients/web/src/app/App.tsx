import type { JSX } from "preact";
import { explain } from "@/dealer/errors";
import { arrive, me } from "@/dealer/player";
import { Button } from "@/kit/Button";
import { Loaded, Loading, Notice, useLoad } from "@/kit/load";
import { t } from "@/words/words";
import { loadPage } from "./modules";
import { Page } from "./Page";
import { link, type Route, route } from "./route";
import { Welcome } from "./Welcome";

function Routed({ page, params }: Route): JSX.Element {
  const { value: View, error } = useLoad(() => loadPage(page), []);
  if (View) return <View params={params} />;
  if (!error) return <Loading />;
  return (
    <Page title="Feltwire">
      <Notice icon="warning" text={explain(error)} alert>
        {/* A browser remembers a module that failed to load until the page is loaded again. */}
        <Button onClick={() => location.reload()}>{t("app.retry")}</Button>
      </Notice>
    </Page>
  );
}

export function App(): JSX.Element {
  const { page, params } = route.value;
  const info = useLoad(arrive, []);
  if (me.value || (page === "link" && info.value))
    return <Routed key={link(page, params)} page={page} params={params} />;
  return (
    <main class="front">
      <Loaded load={info}>{(dealer) => <Welcome dealer={dealer} />}</Loaded>
    </main>
  );
}
