// Having one of the night's lists read. The last answer is kept, so that a list is read only when it changes.

import { ask, Refusal } from "../carriers/carrier.js";
import { READING_OPTIONS } from "./reading-options.js";

export class ListReader {
  list = null; // the last that could be read
  #field;
  #asked = null;
  #problems = [];

  // `field` is the control that its problems belong to.
  constructor(field) {
    this.#field = field;
  }

  // `source` is the night's typed list or its file, or null. Resolves to the problems that stop the sheet.
  // They are kept too: a workbook that stalls the reader must not do so at every key.
  async read(source, signal) {
    const content = source?.base64 ?? source?.text.trim() ?? "";
    const asked = [content, JSON.stringify(source?.reading), source?.label];
    if (this.#asked?.every((part, index) => part === asked[index])) return this.#problems;
    if (source?.base64 !== undefined && this.#asked?.[0] !== content) this.list = null; // another file's
    try {
      this.list = content || source?.label ? await this.#ask(source, signal) : null;
      this.#problems = [];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#problems = error.problems.map((problem) => ({ ...problem, option: this.#field }));
    }
    this.#asked = asked;
    return this.#problems;
  }

  // A file may have been refused for want of a connection.
  forgetRefusal() {
    if (this.#problems.length) this.#asked = null;
    return this.#problems.length > 0;
  }

  #ask({ label = "the typed list", text, base64, reading }, signal) {
    return ask("guests", { label, text, file: base64, reading }, signal);
  }
}

// Gives a list's problem a button for each choice that answers it. `about` tells it from another list's in the same words.
export function answerable(problem, about, answer) {
  const choices = (problem.choices ?? []).filter(({ option, value }) => READING_OPTIONS.has(option) && value);
  return { ...problem, choices: choices.map((choice) => ({ ...choice, about, apply: () => answer({ [choice.option]: choice.value }) })) };
}
