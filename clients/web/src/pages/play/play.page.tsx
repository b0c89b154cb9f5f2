import type { JSX } from "preact";
import type { PageProps } from "@/app/modules";
import { Page } from "@/app/Page";
import { PlayerError } from "@/dealer/errors";
import { DeadEnd } from "@/kit/load";
import { Room } from "@/table/Room";
import { t } from "@/words/words";
import { joinOf } from "./place";

export default function Play({ params }: PageProps): JSX.Element {
  try {
    const join = joinOf(params);
    return <Room place={join} name={join.table || join.match} />;
  } catch (error) {
    return (
      <Page title="Feltwire">
        <DeadEnd text={error instanceof PlayerError ? error.message : t("app.bad_link")} />
      </Page>
    );
  }
}
