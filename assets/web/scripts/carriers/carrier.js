// The one way to ask for an action: from the local server, or in the maker from a worker.

import { publication } from "../shared/publication.js";

export { Refusal, Unreachable } from "./refusals.js";

// Where the maker cannot run, it must not be downloaded either.
const canRun = !document.documentElement.hasAttribute("data-cannot-run");
const carrier = canRun && import(publication ? "./worker-carrier.js" : "./server-carrier.js");
if (publication && carrier) carrier.catch(() => dispatchEvent(new Event("maker-incomplete")));

export async function ask(action, fields = {}, signal = undefined) {
  return (await carrier).ask(action, fields, signal);
}
