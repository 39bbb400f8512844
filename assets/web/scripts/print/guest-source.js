// One list of guests, typed or in a file, with the host's answers about how to read it.

import { ask, Refusal } from "../carriers/carrier.js";
import { READING_OPTIONS } from "./reading-options.js";

const NOBODY = { entries: [], notes: [], columns: [], nameColumns: [] };

let made = 0;

export class GuestSource {
  reading = {};
  list = NOBODY; // the last that could be read
  #number = ++made; // tells its problems from another list's in the same words
  #onAnswer;
  #inputs = [];
  #refusal = null;

  // `field` is the control that its problems belong to. `content` is { text }, or { file } with a promise.
  constructor(field, label, content, onAnswer) {
    Object.assign(this, { field, label, content });
    this.#onAnswer = onAnswer;
  }

  answer(options) {
    this.reading = { ...this.reading, ...options };
    this.#onAnswer();
  }

  // A refusal is kept too: a workbook that stalls the reader must not do so at every key.
  async read(signal) {
    const inputs = [this.content, this.reading];
    if (inputs.some((input, index) => input !== this.#inputs[index])) {
      try {
        this.list = await this.#ask(signal);
        this.#refusal = null;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.#refusal = new Refusal(error.problems.map((one) => ({ ...this.#claim(one), option: this.field })));
      }
      this.#inputs = inputs;
    }
    if (this.#refusal) throw this.#refusal;
  }

  async #ask(signal) {
    const { label, reading, content } = this;
    if (content.text?.trim() === "") return NOBODY;
    const fields = content.file ? { file: await content.file } : content;
    const list = await ask("guests", { ...fields, label, reading }, signal);
    return { ...list, notes: list.notes.map((note) => this.#claim(note)) };
  }

  // Its choices are about this list, and no other.
  #claim(problem) {
    const choices = (problem.choices ?? []).filter(({ option, value }) => READING_OPTIONS.has(option) && value);
    const answering = (choice) => ({ ...choice, list: this.#number, apply: () => this.answer({ [choice.option]: choice.value }) });
    return { ...problem, choices: choices.map(answering) };
  }
}
