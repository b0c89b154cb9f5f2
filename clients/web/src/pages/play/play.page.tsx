import type { JSX } from "preact";
import type { PageProps } from "@/app/modules";
import { Page } from "@/app/Page";
import { explain } from "@/dealer/errors";
import { Notice } from "@/kit/load";
import { Room } from "@/table/Room";
import { t } from "@/words/words";
import { joinOf } from "./place";

export default function Play({ params }: PageProps): JSX.Element {
  try {
    return <Room place={joinOf(params)} />;
  } catch (error) {
    return (
      <Page title="Feltwire">
        <Notice icon="warning" text={t("play.bad_link", { cause: explain(error) })} alert />
      </Page>
    );
  }
}
