import type { JSX } from "preact";
import type { PageProps } from "@/app/modules";
import { Room } from "@/table/Room";

export default function Watch({ params }: PageProps): JSX.Element {
  return <Room place={params.get("table") ?? ""} />;
}
