import type { JSX } from "preact";
import type { PageProps } from "@/app/modules";
import { Room } from "@/table/Room";

export default function Watch({ params }: PageProps): JSX.Element {
  const { table = "", match = "", heat } = Object.fromEntries(params);
  return <Room place={{ watch: { table, match, heat: Number(heat) | 0 } }} name={table || match} />;
}
