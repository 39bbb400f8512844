// Why an action gave no reply.

// What the user can mend. Each problem has its `text`, and the `option` that names the field at fault.
export class Refusal extends Error {
  constructor(problems) {
    super(problems[0].text);
    this.problems = problems;
  }
}

// The server has stopped, or the maker could not be loaded.
export class Unreachable extends Error {
  constructor(text) {
    super(text);
    this.problems = [{ text }];
  }
}
