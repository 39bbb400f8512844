// Talking to the server.

// Something that the user can mend. `option` names the field at fault, and `choices` would settle it.
export class Refusal extends Error {
  constructor({ error, option, choices }) {
    super(error);
    this.option = option ?? "";
    this.choices = choices ?? [];
  }
}

export class Unreachable extends Error {
  constructor() {
    super("The server has stopped. What you typed is still here: run “printables serve” again to carry on.");
  }
}

async function exchange(route, body, signal, read) {
  const sending = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  let response, answer;
  try {
    response = await fetch(`/_page/${route}`, { ...sending, signal });
    answer = await (response.ok ? read(response) : response.json());
  } catch {
    signal?.throwIfAborted();
    throw new Unreachable();
  }
  signal?.throwIfAborted();
  if (!response.ok) throw new Refusal(answer);
  return answer;
}

export function ask(route, body, signal) {
  return exchange(route, body, signal, (response) => response.json());
}

export function askForFile(route, body) {
  return exchange(route, body, undefined, async (response) => ({
    blob: await response.blob(),
    warnings: JSON.parse(response.headers.get("X-Printables-Warnings") ?? "[]"),
  }));
}
