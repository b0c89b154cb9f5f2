export { Code } from "@connectrpc/connect";
export { connect, type Dealer, type Options, withToken } from "./client.js";
export { FeltwireError } from "./error.js";
export { Reason } from "./gen/feltwire/dealer/v1/reason_pb.js";
export { type Ask, type Place, type TableListener, TableStream } from "./stream.js";
