// Talking to the server.

// What the user can mend. Each problem has its `text`, and the `option` that names the field at fault.
export class Refusal extends Error {
  constructor(problems) {
    super(problems[0].text);
    this.problems = problems;
  }
}

export class Unreachable extends Error {
  constructor() {
    super("The server has stopped. What you typed is still here: run “printables serve” again to carry on.");
    this.problems = [{ text: this.message }];
  }
}

export async function ask(action, fields = {}, signal = undefined) {
  let response, answer;
  try {
    const headers = { "Content-Type": "application/json" };
    response = await fetch(`/_page/${action}`, { method: "POST", headers, body: JSON.stringify(fields), signal });
    answer = await response.json();
  } catch {
    signal?.throwIfAborted();
    throw new Unreachable();
  }
  signal?.throwIfAborted();
  if (!response.ok) throw new Refusal(answer.problems ?? [{ text: answer.error }]);
  return answer;
}
