import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { Action, Pack, RulesSchema, Step_Kind } from "@gen/blackjack/v1/blackjack_pb";
import type { Command } from "@gen/dealer/v1/command_pb";
import { PlayRequestSchema, PlayResponseSchema } from "@gen/dealer/v1/dealer_pb";
import type { Event } from "@gen/dealer/v1/event_pb";
import { expect, test } from "vitest";
import { Draws } from "@/fairness/shuffle";
import { redo } from "@/games/blackjack/redo";
import { rig } from "./rig";

const { server, stranger, visitor } = rig();

test("rounds that a shoe deals one after another are verified, across a reload", async () => {
  const ada = await visitor("play?preset=plain&penetration=0.5");
  let dealt = 0;
  for (const reload of [false, true, false]) {
    if (reload) await ada.page.reload();
    await ada.bet(1);
    await ada.standPat();
    dealt += (await ada.cards()).length;
  }
  await ada.go("history");
  await ada.page.getByRole("button", { name: "Verified: 1" }).click();
  await ada.sees(`All ${dealt} cards match`);
  await ada.sees("Your seed");
});

/** What a dishonest dealer might do, done to the frames between the browser and an honest one. */
const cheats: [string, (event: Event["kind"]) => void, ((command: Command["kind"]) => void)?][] = [
  [
    "The secret does not match the commitment",
    (event) => event.case === "snapshot" && event.value.shoe?.commitment.reverse(),
  ],
  [
    "A card is not the one that the shuffle gives",
    (event) => {
      const steps = event.case === "steps" && event.value.game.case === "blackjack" ? event.value.game.value.steps : [];
      for (const step of steps) if (step.kind === Step_Kind.HOLE_SHOWN) step.card ^= 1;
    },
  ],
  ["Your seed was left out", () => undefined, (command) => command.case === "bet" && command.value.seed.fill(0)],
];

test.each(cheats)("a cheat is caught: %s", async (verdict, forgeEvent, forgeCommand) => {
  const ada = await stranger();
  await ada.page.routeWebSocket(/Play$/, (browser) => {
    const dealer = browser.connectToServer();
    browser.onMessage((frame) => {
      if (typeof frame === "string") return dealer.send(frame);
      const request = fromBinary(PlayRequestSchema, frame);
      for (const { kind } of request.commands) forgeCommand?.(kind);
      dealer.send(Buffer.from(toBinary(PlayRequestSchema, request)));
    });
    dealer.onMessage((frame) => {
      const response = fromBinary(PlayResponseSchema, frame as Buffer);
      for (const { kind } of response.events) forgeEvent(kind);
      browser.send(Buffer.from(toBinary(PlayResponseSchema, response)));
    });
  });
  await ada.go("play?penetration=0");
  await ada.giveName("Ada");
  await ada.bet(1);
  await ada.standPat();
  await ada.sees("The last shoe FAILED its check.");
  await ada.page.getByRole("button", { name: "Failed: 1" }).click();
  await ada.sees(verdict);
});

test.each([
  [Pack.STANDARD, 52],
  [Pack.SPANISH, 48],
])("a shoe of pack %i that runs out in mid-round is redone as the dealer dealt it", async (pack, size) => {
  const { dealer } = await server.friend("Six seats");
  const value = create(RulesSchema, { preset: "plain", decks: 1, penetration: 0.9, pack });
  const rules = { game: { case: "blackjack", value } } as const;
  const long = { seconds: 600n };
  await dealer.createTable({ name: `deep${size}`, settings: { rules, bettingWindow: long, turnClock: long } });
  const seats = [..."abcdef"].map((key) => ({ join: { table: `deep${size}`, key }, wait: { nanos: 1 } }));
  for (const seat of seats) await dealer.act(seat);

  let ranOut = false;
  while (!ranOut) {
    for (const seat of seats) {
      const { prompt } = await dealer.act(seat);
      if (!prompt) continue;
      const kind =
        prompt.question.case === "bet"
          ? ({ case: "bet", value: { amountCents: 100n } } as const)
          : ({
              case: "blackjack",
              value: {
                action:
                  prompt.question.case === "blackjack" && prompt.question.value.total < 17 ? Action.HIT : Action.STAND,
              },
            } as const);
      await dealer.act({ ...seat, command: { turnId: prompt.turnId, kind } });
    }
    for (const { steps, shoeId, cardsBefore } of (await dealer.listRounds({ pageSize: 1 })).rounds) {
      const all = steps?.game.case === "blackjack" ? steps.game.value.steps : [];
      const [shoe] = (await dealer.getShoes({ ids: [shoeId] })).shoes;
      if (!shoe || !all.some(({ kind }) => kind === Step_Kind.DISCARDS_SHUFFLED)) continue;
      const { shown, due } = redo(new Draws(shoe.secret, shoe.seeds), value, cardsBefore, all);
      expect(cardsBefore + shown.length).toBeGreaterThan(size);
      expect(due).toEqual(shown);
      ranOut = true;
    }
  }
});
