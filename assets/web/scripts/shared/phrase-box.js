// A plain box for one sentence. Undo, spelling, input methods and phone keyboards are the browser's own.

import { element } from "./dom.js";
import { fromBox, toBox } from "./marks/marks.js";

const SOFT_HYPHEN = "\u00ad";
export const SHOWN_SOFT_HYPHEN = "¬"; // as word processors show it, since the real one cannot be seen
const LETTERS_IN_LINE = 32; // for a browser that cannot size a box to its text

export class PhraseBox {
  constructor(attributes) {
    this.root = element("textarea", { ...attributes, class: "phrase", rows: 1 });
    this.root.addEventListener("beforeinput", (event) => event.inputType === "insertLineBreak" && event.preventDefault());
    this.root.addEventListener("input", () => this.#fit());
  }

  // As the file has it.
  get value() {
    return fromBox(this.root.value).replaceAll(SHOWN_SOFT_HYPHEN, SOFT_HYPHEN);
  }

  // The same message again would lose the caret, and the steps that Undo knows.
  set value(message) {
    if (message.replace(/\r\n?/g, "\n") === this.value) return;
    const { selectionStart, selectionEnd } = this.root;
    const isInUse = document.activeElement === this.root;
    this.root.value = toBox(message).replaceAll(SOFT_HYPHEN, SHOWN_SOFT_HYPHEN);
    if (isInUse) this.root.setSelectionRange(selectionStart, selectionEnd);
    this.#fit();
  }

  // The one way to insert text that the browser's own undo knows of.
  insert(text) {
    this.root.focus();
    document.execCommand("insertText", false, text);
  }

  // A double click selects the space after a word too, which stays outside.
  emphasise(mark) {
    const { value, selectionStart, selectionEnd } = this.root;
    const [, before, words, after] = /^(\s*)(.*?)(\s*)$/s.exec(value.slice(selectionStart, selectionEnd));
    this.insert(before + mark + words + mark + after);
    const inside = selectionStart + before.length + mark.length;
    if (!words) this.root.setSelectionRange(inside, inside);
  }

  #fit() {
    if (!CSS.supports("field-sizing", "content")) this.root.rows = Math.floor(this.root.value.length / LETTERS_IN_LINE) + 1;
  }
}
