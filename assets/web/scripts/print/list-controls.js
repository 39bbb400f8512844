// The Names box, the choice of a file, and the list that was last taken in.

import { Refusal } from "../carriers/carrier.js";
import { base64Of, onFile } from "../shared/files.js";
import { showProblems } from "../shared/problems.js";
import { say } from "../shared/words.js";
import { withoutList } from "./night/lists.js";
import { withOffer, withTypingOffered } from "./night/offers.js";

const MOST_LINES = 8;

const lineCount = (text) => text.split("\n").length;

export class ListControls {
  #view;
  #controls;
  #editor;
  #adding = null; // a timer

  constructor(view, editor) {
    this.#view = view;
    this.#controls = view.querySelector("form").elements;
    this.#editor = editor;
    const { names, list } = this.#controls;
    names.addEventListener("beforeinput", (event) => {
      if (event.inputType !== "insertLineBreak" || !event.cancelable) return;
      event.preventDefault(); // wherever the caret is, Enter adds the whole name
      this.addTyping();
    });
    names.addEventListener("input", () => {
      const hasNewLine = lineCount(names.value) > lineCount(editor.store.night.typing);
      editor.store.amend((night) => ({ ...night, typing: names.value }));
      if (hasNewLine) this.#adding ??= setTimeout(() => this.addTyping()); // a keyboard may paste one line at a time
      else if (!this.#adding) editor.redraw();
    });
    onFile(list, view, (file) => this.#choose(file));
    this.#part("reopen").addEventListener("click", () => this.#reopen());
    this.#part("remove-list").addEventListener("click", () => {
      list.focus();
      editor.step(withoutList);
    });
  }

  addTyping() {
    const { store } = this.#editor;
    clearTimeout(this.#adding);
    this.#adding = null;
    if (!store.night.typing) return;
    this.showRefusal([]);
    if (store.night.typing.trim()) store.step(withTypingOffered);
    else store.amend(withTypingOffered);
    this.#editor.redraw();
  }

  show() {
    const { typing, list, offers } = this.#editor.store.night;
    const { names } = this.#controls;
    if (names.value !== typing) names.value = typing;
    names.rows = Math.min(Math.max(lineCount(typing), 2), MOST_LINES);
    this.#part("chosen").hidden = !list?.source || offers.some(({ rereads }) => rereads);
    this.#part("chosen bdi").textContent = list?.source ? list.source.label || say("The pasted list") : "";
  }

  // A file that was refused is no part of the night, and so holds nothing up.
  showRefusal(problems) {
    // Translators: After a file that could not be read.
    const stillInUse = problems.length && this.#editor.store.night.list?.source ? [{ text: say("The earlier list is still in use.") }] : [];
    showProblems(this.#part("refused"), [...problems, ...stillInUse], this.#view);
  }

  // Its bytes are taken now: a browser cannot read a file again once it has changed on disk.
  async #choose(file) {
    this.addTyping();
    try {
      const base64 = await this.#editor.waitingFor(base64Of(file, this.#controls.list));
      this.#offer({ source: { label: file.name, base64 }, answers: null });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.showRefusal(error.problems);
    }
  }

  #reopen() {
    const { id, source, answers } = this.#editor.store.night.list;
    this.#offer({ source, answers, rereads: id });
  }

  #offer(offer) {
    this.#editor.step((night) => withOffer(night, offer));
  }

  #part(name) {
    return this.#view.querySelector(`#print-${name}`);
  }
}
