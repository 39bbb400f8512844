// The players: a dropped list's, then the typed ones, each read only when it changes.

import { base64Of } from "./files.js";
import { ask, Refusal } from "./carrier.js";

const NOBODY = { guests: [], leftOut: [], notes: [] };

class Reading {
  #inputs = [];
  #result = NOBODY;

  async of(inputs, read) {
    if (inputs.some((input, index) => input !== this.#inputs[index])) {
      // A refusal is kept too: a workbook that stalls the reader must not do so at every key.
      this.#result = await read().catch((error) => (error instanceof Refusal ? error : Promise.reject(error)));
      this.#inputs = inputs;
    }
    if (this.#result instanceof Refusal) throw this.#result;
    return this.#result;
  }
}

export class Guests {
  #controls;
  #file = null;
  #fromFile = new Reading();
  #typed = new Reading();

  constructor(controls) {
    this.#controls = controls;
  }

  // Its bytes are taken now: a browser cannot read a file again once it has changed on disk.
  set file(file) {
    this.#file = file && { label: file.name, content: base64Of(file, this.#controls.list) };
    this.#file?.content.catch(() => {}); // `read` reports it
  }

  async read(signal) {
    const lists = [await this.#readFile(), await this.#readTyped(signal)];
    return Object.fromEntries(Object.keys(NOBODY).map((key) => [key, lists.flatMap((list) => list[key])]));
  }

  async #readFile() {
    const file = this.#file;
    const [column, encoding] = [this.#controls.column.value, this.#controls.encoding.value];
    if (!file) return NOBODY;
    return this.#fromFile.of([file, column, encoding], async () =>
      // With no signal: were it given up for a keystroke, it would only have to be read again.
      ask("guests", { file: await file.content, label: file.label, column, encoding }).catch((error) => {
        for (const problem of error instanceof Refusal ? error.problems : []) {
          if (!["column", "encoding"].includes(problem.option)) problem.option = "list";
        }
        throw error;
      }),
    );
  }

  async #readTyped(signal) {
    const text = this.#controls.names.value;
    const column = this.#file ? "" : this.#controls.column.value; // with a file, the column is the file's
    if (!text.trim()) return NOBODY;
    return this.#typed.of([text, column], () =>
      ask("guests", { text, label: "the typed list", column }, signal).catch((error) => {
        for (const problem of error instanceof Refusal && this.#file ? error.problems : []) {
          Object.assign(problem, { option: "names", choices: [] });
        }
        throw error;
      }),
    );
  }
}
