// Rewording our English, in the translators' editor.

import { MessageRow } from "../shared/message-row.js";

const keyOf = ({ source }) => `wording:${source}`;

export class ShopWording {
  #root;
  #edits;
  #rows = [];
  #layout = "";

  constructor(root, edits) {
    [this.#root, this.#edits] = [root, edits];
  }

  formsOf(message) {
    const own = this.#edits.valueOf(keyOf(message));
    return own || message.forms;
  }

  isEdited(message) {
    return this.#edits.isEdited(keyOf(message));
  }

  edit(message, forms) {
    this.#edits.set(keyOf(message), JSON.stringify(forms) === JSON.stringify(message.forms) ? "" : forms);
  }

  offer({ messages, english }) {
    const layout = JSON.stringify(messages);
    if (layout === this.#layout) return;
    this.#layout = layout;
    this.#rows = messages.map((message, index) => new MessageRow({ ...message, notes: [] }, `wording-${index}`, english, this));
    this.#root.querySelector(".messages").replaceChildren(...this.#rows.map((row) => row.root));
  }

  show(sheet) {
    // The find-your-table page has no preview of its own.
    const isShown = ({ sheets }) => sheets.includes(sheet) || (sheet === "cards" && sheets.includes("seating-list"));
    for (const row of this.#rows) {
      row.root.hidden = !isShown(row.message);
      row.root.classList.toggle("unsaved", this.isEdited(row.message));
      row.refresh();
    }
  }

  // Returns those of the problems that are about no sentence in view.
  showProblems(problems) {
    const isReworded = (source) => Boolean(this.#edits.valueOf(keyOf({ source })));
    const rest = new Set(problems);
    for (const row of this.#rows) {
      const { source, twin, edition } = row.message;
      const own = problems.filter(({ message, place }) => message === source && /\ben\.po\b/.test(place) && !row.root.hidden);
      const other = edition === "giant" ? "standard" : "Giant";
      const lags = twin && isReworded(twin) && !isReworded(source);
      row.showProblems(own, lags ? [{ text: `The ${other} edition’s twin of this is reworded, and this is not.` }] : []);
      for (const problem of own) rest.delete(problem);
    }
    if (rest.size < problems.length) this.#root.open = true;
    return [...rest];
  }
}
