import "./fairness.css";
import { fromBinary } from "@bufbuild/protobuf";
import { base64Decode, base64Encode } from "@bufbuild/protobuf/wire";
import { RulesSchema, type Shoe } from "@gen/dealer/v1/table_pb";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { JSX } from "preact";
import { loadGame } from "@/app/modules";
import { explain } from "@/dealer/errors";
import { Card } from "@/kit/Card";
import { Icon } from "@/kit/Icon";
import { useLoad } from "@/kit/load";
import { SheetButton } from "@/kit/Sheet";
import { titleOf } from "@/table/titles";
import { t, when } from "@/words/words";
import { findNote, type Note, notebook } from "./notebook";

function Bytes({ label, value }: { label: string; value: string | undefined }): JSX.Element | null {
  if (!value) return null;
  return (
    <p>
      <small>{label}</small>
      <code>{bytesToHex(base64Decode(value))}</code>
    </p>
  );
}

function Cards({ label, cards }: { label: string; cards: number[] }): JSX.Element {
  return (
    <p>
      <small>{label}</small>
      <span class="compared">
        {cards.map((card, i) => (
          <Card key={i} card={card} />
        ))}
      </span>
    </p>
  );
}

function Entry({ note }: { note: Note }): JSX.Element {
  const { verdict, seed } = note;
  let outcome = t("fair.pending");
  if (verdict) outcome = verdict.fault ? t(`fair.fault.${verdict.fault}`) : t("fair.passed", { count: verdict.cards });
  return (
    <details class="shoe-note" open={Boolean(verdict?.fault)}>
      <summary>
        <span class={verdict && (verdict.fault ? "loss" : "gain")}>
          <Icon name={verdict ? (verdict.fault ? "warning" : "fair") : "clock"} />
        </span>
        <span>
          {outcome}
          <small>
            {titleOf(fromBinary(RulesSchema, base64Decode(note.rules)))} · {when(new Date(note.at))}
          </small>
        </span>
        <Icon name="next" />
      </summary>
      <Bytes label={t("fair.commitment")} value={note.commitment} />
      {seed?.taken ? <Bytes label={t("fair.seed")} value={seed.bytes} /> : <small>{t("fair.no_seed")}</small>}
      <Bytes label={t("fair.secret")} value={verdict?.secret} />
      {verdict?.cards ? <Cards label={t("fair.shown")} cards={verdict.shown} /> : null}
      {verdict?.cards ? <Cards label={t("fair.due")} cards={verdict.due} /> : null}
    </details>
  );
}

function Shoes({ live }: { live?: Shoe }): JSX.Element {
  const id = live && base64Encode(live.id);
  const note = id ? findNote(id) : undefined;
  const earlier = notebook.value.filter((other) => other !== note);
  return (
    <>
      <ol class="fair-steps">
        <li>{t("fair.commits")}</li>
        <li>{t("fair.seeds")}</li>
        <li>{t("fair.reveals")}</li>
      </ol>
      {live && (
        <div class="live-shoe">
          <h3>{t("fair.live")}</h3>
          <Bytes label={t("fair.commitment")} value={note?.commitment ?? base64Encode(live.commitment)} />
          <Bytes label={t("fair.seed")} value={note?.seed?.taken ? note.seed.bytes : undefined} />
        </div>
      )}
      <div class="rows">
        {earlier.map((other) => (
          <Entry key={other.id} note={other} />
        ))}
      </div>
      {earlier.length === 0 && <small>{t("fair.none")}</small>}
    </>
  );
}

/** A button that counts the shoes that this browser has checked, and opens the evidence. */
export function Fairness({ live, look = "" }: { live?: Shoe; look?: string }): JSX.Element {
  const id = live && base64Encode(live.id);
  const unchecked = notebook.value.some((note) => !note.verdict && note.id !== id);
  const { error } = useLoad(async () => unchecked && (await import("./check")).checkRetired(loadGame), []);
  const failed = notebook.value.filter(({ verdict }) => verdict?.fault).length;
  const passed = notebook.value.filter(({ verdict }) => verdict?.cards).length;
  let label = t("fair.title");
  if (failed || passed) label = failed ? t("fair.failed", { n: failed }) : t("fair.count", { n: passed });
  return (
    <SheetButton
      title={t("fair.title")}
      label={label}
      icon={failed ? "warning" : passed ? "fair" : "shield"}
      look={`${look} ${failed ? "alarm" : passed ? "good" : ""}`}
    >
      <Shoes live={live} />
      {error !== undefined && <p class="problem">{explain(error)}</p>}
    </SheetButton>
  );
}
