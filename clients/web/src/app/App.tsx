import type { JSX } from "preact";
import { arrive, me } from "@/dealer/player";
import { Loaded, Loading, useLoad } from "@/kit/load";
import { loadPage } from "./modules";
import { Page } from "./Page";
import { link, type Route, route } from "./route";
import { SummonsSlot } from "./SummonsSlot";
import { Welcome } from "./Welcome";

function Routed({ page, params }: Route): JSX.Element {
  const load = useLoad(() => loadPage(page), []);
  if (load.value) return <load.value params={params} />;
  if (!load.error) return <Loading />;
  return (
    <Page title="Feltwire">
      <Loaded load={load}>{() => null}</Loaded>
    </Page>
  );
}

export function App(): JSX.Element {
  const { page, params } = route.value;
  const info = useLoad(arrive, []);
  useLoad(() => loadPage(page), []); // The page's scripts come while the visitor signs in.
  if (me.value || (page === "link" && info.value))
    return (
      <>
        {me.value && <SummonsSlot />}
        <Routed key={link(page, params)} page={page} params={params} />
      </>
    );
  return (
    <main class="front">
      <Loaded load={info}>{(dealer) => <Welcome dealer={dealer} />}</Loaded>
    </main>
  );
}
