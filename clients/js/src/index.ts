// The messages' types are at paths like those of the protos, such as "feltwire/dealer/v1/event_pb".

export { Code } from "@connectrpc/connect";
export { followChanges } from "./changes.js";
export { connect, type Dealer, type Options, withToken } from "./client.js";
export { bet, move, refusalOf } from "./commands.js";
export { FeltwireError } from "./error.js";
export { Action } from "./gen/feltwire/blackjack/v1/blackjack_pb.js";
export type { ActResponse } from "./gen/feltwire/dealer/v1/act_pb.js";
export { type Change, ChangeKind, PlayerOrder } from "./gen/feltwire/dealer/v1/app_pb.js";
export type { Command } from "./gen/feltwire/dealer/v1/command_pb.js";
export type { Event, Prompt } from "./gen/feltwire/dealer/v1/event_pb.js";
export { Reason } from "./gen/feltwire/dealer/v1/reason_pb.js";
export { type Ask, type Place, type TableListener, TableStream } from "./stream.js";
