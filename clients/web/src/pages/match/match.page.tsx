import "@/pages/league/wording";
import "./match.css";
import type { JSX } from "preact";
import type { PageProps } from "@/app/modules";
import { Matches } from "./Matches";
import { OneMatch } from "./OneMatch";

export default function MatchPage({ params }: PageProps): JSX.Element {
  const name = params.get("name");
  return name ? <OneMatch name={name} fromTable={params.has("played")} /> : <Matches />;
}
