import { MissedCauseSchema, type TableStanding } from "@gen/dealer/v1/company_pb";
import type { Event, Occupant, Phase } from "@gen/dealer/v1/event_pb";
import { signal } from "@preact/signals";
import { known, t, word } from "@/words/words";

const peopleKept = 50;

/** What a table's events say about its people, apart from their cards and bets. */
export class Company {
  /** Everybody who has been seen at the table, as they were last seen, by tag. It includes those who have left. */
  readonly people = signal<ReadonlyMap<string, Occupant>>(new Map());
  readonly spectators = signal(0);
  readonly standings = signal<TableStanding[]>([]);
  /** Whether betting is open. It closes before the deal is shown, while it is still nobody's turn. */
  readonly betting = signal(false);
  /** Whether the host has paused the table. */
  readonly paused = signal(false);
  /** Says what the table last did without this seat's answer, until the player is back. */
  readonly missed = signal("");

  /** Takes in an event for the seat at a position. */
  apply({ kind }: Event, position: number): void {
    switch (kind.case) {
      case "snapshot":
        for (const occupant of kind.value.occupants) this.meet(occupant);
        this.spectators.value = kind.value.spectators;
        this.standings.value = kind.value.standings;
        this.enter(kind.value.phase);
        this.missed.value = "";
        break;
      case "occupant":
        this.meet(kind.value);
        if (kind.value.position === position && !kind.value.sittingOut) this.missed.value = "";
        break;
      case "phase":
        this.enter(kind.value);
        break;
      case "roundStarted":
        this.betting.value = false;
        break;
      case "roundEnded":
        this.standings.value = kind.value.standings;
        break;
      case "audience":
        this.spectators.value = kind.value.spectators;
        break;
      case "missed": {
        const id = `missed.${word(MissedCauseSchema, kind.value.cause)}`;
        this.missed.value = known(id) ? t(id) : "";
      }
    }
  }

  private enter(phase: Phase | undefined): void {
    this.betting.value = phase?.turn === undefined;
    this.paused.value = phase?.paused ?? false;
  }

  private meet(occupant: Occupant): void {
    if (!occupant.tag) return;
    const others = [...this.people.peek()].filter(([tag]) => tag !== occupant.tag);
    this.people.value = new Map([...others.slice(1 - peopleKept), [occupant.tag, occupant]]);
  }
}
