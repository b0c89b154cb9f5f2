import type { MessageInitShape } from "@bufbuild/protobuf";
import { base64Decode, base64Encode } from "@bufbuild/protobuf/wire";
import type { DrillRequest, DrillRequestSchema, DrillResponse } from "@gen/dealer/v1/drill_pb";
import { dealer } from "@/dealer/client";
import { stored } from "@/kit/stored";

/** The dealer's record of this browser's drills, in base64. Every tab adds its answers to the newest. */
const progress = stored("drills", "");

export type Setup = Pick<MessageInitShape<typeof DrillRequestSchema>, "topic" | "rules" | "counter" | "habit">;

function keep(response: DrillResponse): DrillResponse {
  progress.value = base64Encode(response.progress);
  return response;
}

export async function startSpell(setup: Setup): Promise<DrillResponse> {
  const first = await dealer.drill({ ...setup, progress: base64Decode(progress.value) });
  return first.habit ? keep(first) : first; // A habit starts with answers owed.
}

export async function answer(setup: Setup, last: DrillResponse, given: DrillRequest["answer"]): Promise<DrillResponse> {
  const latestProgress = base64Decode(progress.value);
  return keep(await dealer.drill({ ...setup, progress: last.progress, latestProgress, answer: given }));
}
