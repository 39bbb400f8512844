// A box for one sentence, in which placeholders and emphasis are whole pieces.
// In a plain box, right-to-left text would scramble their brackets.

import { element } from "./dom.js";

export const TOKEN = /(\{\w+\}|<\/?[bi]>)/;
const EMPHASIS = { "<b>": "bold", "</b>": "end bold", "<i>": "italic", "</i>": "end italic" };

// Its text is always the message's own, so that copying and pasting keep the pieces.
export function pieces(text) {
  return text.split(TOKEN).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const attributes = { class: "piece", dir: "ltr", contenteditable: "false", "data-name": EMPHASIS[piece] ?? false };
    return element("span", attributes, element("span", {}, piece));
  });
}

export class PhraseBox {
  #caret = null; // where it last was, as [start, end] in the text

  constructor(attributes) {
    this.root = element("div", { ...attributes, class: "phrase", contenteditable: "true", role: "textbox" });
    this.root.addEventListener("beforeinput", (event) => {
      if (/^(format|insertParagraph|insertLineBreak|insertFromDrop)/.test(event.inputType)) event.preventDefault();
    });
    this.root.addEventListener("paste", (event) => {
      event.preventDefault();
      this.#type(event.clipboardData.getData("text/plain").replace(/\s*[\r\n]\s*/g, " "));
    });
    this.root.addEventListener("input", ({ isComposing }) => isComposing || this.#makePieces());
    this.root.addEventListener("blur", () => (this.#caret = this.#selection()));
  }

  get value() {
    return this.root.textContent;
  }

  set value(text) {
    if (text !== this.value) this.root.replaceChildren(...pieces(text));
  }

  // With a closing tag, the selected words go between the two.
  insert(opening, closing = "") {
    const text = this.value;
    const isFocused = document.activeElement === this.root;
    const [start, end] = (isFocused ? this.#selection() : this.#caret) ?? [text.length, text.length];
    const inside = closing ? text.slice(start, end) : "";
    this.value = text.slice(0, start) + opening + inside + closing + text.slice(end);
    this.root.focus();
    this.#moveCaret(start + opening.length + (inside ? inside.length + closing.length : 0));
    this.root.dispatchEvent(new Event("input", { bubbles: true }));
  }

  // The one way to insert text that the browser's own undo knows of.
  #type(text) {
    document.execCommand("insertText", false, text);
  }

  #makePieces() {
    const isPlain = (node) => (node.nodeType === Node.TEXT_NODE ? true : node.matches(".piece, br"));
    const wanted = this.value.split(TOKEN).length >> 1;
    if ([...this.root.childNodes].every(isPlain) && this.root.querySelectorAll(".piece").length === wanted) return;
    const [, end] = this.#selection() ?? [0, this.value.length];
    this.root.replaceChildren(...pieces(this.value));
    this.#moveCaret(end);
  }

  #selection() {
    const selection = getSelection();
    const range = selection.rangeCount && selection.getRangeAt(0);
    if (!range || !this.root.contains(range.commonAncestorContainer)) return null;
    const before = new Range();
    before.setStart(this.root, 0);
    before.setEnd(range.startContainer, range.startOffset);
    return [before.toString().length, before.toString().length + range.toString().length];
  }

  // `pieces` puts a text, if only an empty one, on each side of every piece.
  #moveCaret(offset) {
    let left = offset;
    for (const node of this.root.childNodes) {
      if (node.nodeType === Node.TEXT_NODE && left <= node.length) return getSelection().collapse(node, Math.max(left, 0));
      left -= node.textContent.length;
    }
    return getSelection().collapse(this.root, this.root.childNodes.length);
  }
}
