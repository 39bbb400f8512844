// The one way to ask for an action: from the local server, or in the maker from a worker.

import { publication } from "../shared/publication.js";

export { Refusal, Unreachable } from "./refusals.js";

const carrier = import(publication ? "./worker-carrier.js" : "./server-carrier.js");

export async function ask(action, fields = {}, signal = undefined) {
  return (await carrier).ask(action, fields, signal);
}
