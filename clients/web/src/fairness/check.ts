import { create, fromBinary, mergeFromBinary } from "@bufbuild/protobuf";
import { base64Decode, base64Encode } from "@bufbuild/protobuf/wire";
import { RulesSchema, type Shoe, StepsSchema } from "@gen/dealer/v1/table_pb";
import { sha256 } from "@noble/hashes/sha2.js";
import { dealer } from "@/dealer/client";
import type { Reader } from "@/table/follower";
import { amendNote, findNote, notebook, type Verdict } from "./notebook";
import { Draws } from "./shuffle";

const cardsShown = 10;

type LoadGame = (name?: string) => Promise<Reader>;

/** Holds a retired shoe to what was noted of it, and notes the verdict. */
export async function check(shoe: Shoe, loadGame: LoadGame): Promise<Verdict | undefined> {
  const note = findNote(base64Encode(shoe.id));
  if (!note || note.verdict) return undefined;
  const rules = fromBinary(RulesSchema, base64Decode(note.rules));
  const { redo } = await loadGame(rules.game.case);
  const redone = note.rounds.flatMap(({ before, steps: parts }) => {
    const steps = create(StepsSchema);
    for (const part of parts) mergeFromBinary(StepsSchema, steps, base64Decode(part));
    return redo?.(new Draws(shoe.secret, shoe.seeds), rules, before, steps) ?? [];
  });
  const shown = redone.flatMap((round) => round.shown);
  const due = redone.flatMap((round) => round.due);
  const wrong = shown.findIndex((card, i) => card !== due[i]);

  let fault: Verdict["fault"];
  if (shoe.algorithm !== 1) fault = "algorithm";
  else if (base64Encode(sha256(shoe.secret)) !== note.commitment) fault = "secret";
  else if (note.seed?.taken && !shoe.seeds.some((seed) => base64Encode(seed) === note.seed?.bytes)) fault = "seed";
  else if (wrong >= 0) fault = "card";

  const from = Math.max(wrong + 1 - cardsShown, 0);
  const sample = (cards: number[]): number[] => cards.slice(from, from + cardsShown);
  const verdict = {
    fault,
    secret: base64Encode(shoe.secret),
    cards: shown.length,
    shown: sample(shown),
    due: sample(due),
  };
  amendNote(note.id, ({ rounds }) => ({ verdict, rounds: fault ? rounds : [] }));
  return verdict;
}

/** Checks the shoes that were retired while this browser was not at their tables. */
export async function checkRetired(loadGame: LoadGame): Promise<void> {
  const ids = notebook.value.filter(({ verdict }) => !verdict).map(({ id }) => base64Decode(id));
  for (const shoe of ids.length ? (await dealer.getShoes({ ids })).shoes : []) await check(shoe, loadGame);
}
