import type { JSX } from "preact";
import type { PageProps } from "@/app/modules";
import { Page } from "@/app/Page";
import { DeadEnd } from "@/kit/load";
import { Room } from "@/table/Room";
import { t } from "@/words/words";

export default function Watch({ params }: PageProps): JSX.Element {
  const { table = "", match = "", heat } = Object.fromEntries(params);
  if (table || match) return <Room place={{ watch: { table, match, heat: Number(heat) | 0 } }} name={table || match} />;
  return (
    <Page title="Feltwire">
      <DeadEnd text={t("app.bad_link")} />
    </Page>
  );
}
