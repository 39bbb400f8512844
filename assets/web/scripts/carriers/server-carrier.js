// Actions carried to the local server.

import { Refusal, Unreachable } from "./refusals.js";

const STOPPED = "The server has stopped. What you typed is still here: start the program again as you did before, and carry on.";

export async function ask(action, fields, signal) {
  let response, answer;
  try {
    const headers = { "Content-Type": "application/json" };
    response = await fetch(`/_page/${action}`, { method: "POST", headers, body: JSON.stringify(fields), signal });
    answer = await response.json();
  } catch {
    signal?.throwIfAborted();
    throw new Unreachable(STOPPED);
  }
  signal?.throwIfAborted();
  if (!response.ok) throw new Refusal(answer.problems ?? [{ text: answer.error }]);
  return answer;
}
