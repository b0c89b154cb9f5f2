import { stored } from "@/kit/stored";

const shoesKept = 50;

/** What the browser saw of one shoe that it bet on. Bytes are in base64. */
export interface Note {
  id: string;
  /** As first shown, before any bet. */
  commitment: string;
  rules: string;
  at: number;
  /** The seed offered with the bet on a round, and whether that bet was dealt in. */
  seed?: { bytes: string; round: number; taken: boolean };
  /** Each round's steps as they arrived, and how many cards had left the shoe before it. Emptied by a pass. */
  rounds: { before: number; steps: string[] }[];
  verdict?: Verdict;
}

export interface Verdict {
  fault?: "algorithm" | "secret" | "seed" | "card";
  secret: string;
  /** How many cards were compared. */
  cards: number;
  /** The first few of them, or those around the first that differs. */
  shown: number[];
  due: number[];
}

/** Newest first. */
export const notebook = stored<Note[]>("shoes", []);

export const findNote = (id: string): Note | undefined => notebook.value.find((note) => note.id === id);

export function addNote(note: Note): void {
  // A failure is evidence, and a live shoe is still to be checked, so those that passed make room first.
  const notes = [note, ...notebook.value];
  const passed = notes.findLast(({ verdict }) => verdict && !verdict.fault);
  notebook.value = notes.length > shoesKept ? notes.filter((kept) => kept !== (passed ?? notes.at(-1))) : notes;
}

export function amendNote(id: string, change: (note: Note) => Partial<Note>): void {
  notebook.value = notebook.value.map((note) => (note.id === id ? { ...note, ...change(note) } : note));
}
