// The Names box, the choice of a file, and the list that was last taken in.

import { Refusal } from "../carriers/carrier.js";
import { setText } from "../shared/dom.js";
import { base64Of, onFile } from "../shared/files.js";
import { showProblems } from "../shared/problems.js";
import { say } from "../shared/words.js";
import { showColumns } from "./columns.js";
import { withoutList } from "./night/lists.js";
import { joined, NO_ANSWERS, withOffer, withTypingOffered } from "./night/offers.js";
import { READING_OPTIONS } from "./reading-options.js";
import { someNames } from "./wording.js";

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
    const { names, list, encoding } = this.#controls;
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
    encoding.addEventListener("input", () => this.#readAgain({ encoding: encoding.value }));
    this.#part("chosen button").addEventListener("click", () => {
      list.focus();
      editor.step(withoutList);
    });
  }

  addTyping() {
    const { store } = this.#editor;
    clearTimeout(this.#adding);
    this.#adding = null;
    if (!store.night.typing) return;
    this.showRefusal(null, []);
    if (store.night.typing.trim()) store.step(withTypingOffered);
    else store.amend(withTypingOffered);
    this.#editor.redraw();
  }

  show() {
    const { typing, list } = this.#editor.store.night;
    const { names, encoding } = this.#controls;
    if (names.value !== typing) names.value = typing;
    names.rows = Math.min(Math.max(lineCount(typing), 2), MOST_LINES);
    const shown = list?.source ? list : null;
    this.#part("list-in-use").hidden = !shown;
    if (!shown) return;
    this.#part("chosen bdi").textContent = shown.source.label || say("The pasted list");
    encoding.value = shown.answers.options.encoding ?? "";
    encoding.closest(".field").hidden = shown.source.base64 === undefined;
    showColumns(this.#part("columns"), shown, (options) => this.#readAgain(options));
    const notes = shown.notes.map((note) => answerable(note, shown.id, (options) => this.#readAgain(options)));
    showProblems(this.#part("list-notes"), notes, this.#view);
    setText(this.#part("update"), shown.changes ? inWords(shown.changes) : "");
  }

  // A file that was refused is no part of the night, and so holds nothing up.
  showRefusal(offer, problems) {
    const tryAgain = (options) => this.#offer({ ...offer, answers: joined(offer.answers ?? NO_ANSWERS, { options }) });
    // Translators: After a file that could not be read.
    const stillInUse = problems.length && this.#editor.store.night.list?.source ? [{ text: say("The earlier list is still in use.") }] : [];
    showProblems(this.#part("refused"), [...problems.map((problem) => answerable(problem, offer?.id, tryAgain)), ...stillInUse], this.#view);
  }

  // Its bytes are taken now: a browser cannot read a file again once it has changed on disk.
  async #choose(file) {
    this.addTyping();
    try {
      const base64 = await this.#editor.waitingFor(base64Of(file, this.#controls.list));
      this.#offer({ source: { label: file.name, base64 }, answers: null });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.showRefusal(null, error.problems);
    }
  }

  #readAgain(options) {
    const { id, source, answers } = this.#editor.store.night.list;
    this.#offer({ source, answers: joined(answers, { options }), rereads: id });
  }

  #offer(offer) {
    this.showRefusal(null, []);
    this.#editor.step((night) => withOffer(night, offer));
  }

  #part(name) {
    return this.#view.querySelector(`#print-${name}`);
  }
}

function inWords({ came, went }) {
  const lines = [say("This updates the earlier list, so your changes and the seats stay.")];
  // Translators: Guests who are new in an updated list.
  if (came.length) lines.push(say("Now coming: {names}", { names: someNames(came) }));
  if (went.length) lines.push(say("No longer coming: {names}", { names: someNames(went) }));
  return lines.join("\n");
}

// Gives a problem a button for each choice that answers it. `about` tells it from another list's in the same words.
function answerable(problem, about, answer) {
  const choices = (problem.choices ?? []).filter(({ option, value }) => READING_OPTIONS.has(option) && value);
  return { ...problem, choices: choices.map((choice) => ({ ...choice, about, apply: () => answer({ [choice.option]: choice.value }) })) };
}
