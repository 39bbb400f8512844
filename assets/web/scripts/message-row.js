// One message: its English and its notes, beside a box for each of its forms.

import { element, setText } from "./dom.js";
import { sentence } from "./problems.js";

const TOKEN = /(\{[^{}]*\}|<\/?[bi]>)/;
const COUNTS_SHOWN = 4;
const CHARACTERS_IN_LINE = 32;

function english(text) {
  return text.split(TOKEN).map((piece, index) => (index % 2 ? element("code", {}, piece) : piece));
}

function countsLabel(counts) {
  if (counts.length === 0) return "For fractions";
  return `For ${counts.slice(0, COUNTS_SHOWN).join(", ")}${counts.length > COUNTS_SHOWN ? " and so on" : ""}`;
}

export class MessageRow {
  #boxes;
  #problem;

  constructor(message, id, { tag, direction, countsByForm }, draft) {
    this.message = message;
    const written = draft.formsOf(message);
    const captions = message.plural ? countsByForm.map(countsLabel) : [""];
    this.#boxes = captions.map((caption, form) =>
      element(
        "textarea",
        {
          rows: Math.ceil(message.source.length / CHARACTERS_IN_LINE),
          lang: tag,
          dir: direction,
          "aria-labelledby": caption ? `${id}-english ${id}-form-${form}` : `${id}-english`,
          "aria-describedby": `${id}-notes ${id}-problem`,
        },
        written[form] ?? "",
      ),
    );
    const fields = this.#boxes.map((box, form) =>
      message.plural ? element("label", {}, element("small", { id: `${id}-form-${form}` }, captions[form]), box) : box,
    );
    this.#problem = element("div", { class: "problem", id: `${id}-problem`, "aria-live": "polite" });
    const review = message.fuzzy && !draft.isEdited(message) ? [this.#reviewPrompt()] : [];
    const notes = [message.notes.join(" "), ...message.comments.map((comment) => `Comment: ${comment}`)];
    this.root = element(
      "li",
      {},
      element(
        "div",
        {},
        element("p", { id: `${id}-english` }, ...english(message.source)),
        ...(message.plural ? [element("p", {}, ...english(message.plural))] : []),
        element("div", { id: `${id}-notes` }, ...notes.map((note) => element("p", { class: "hint" }, note))),
      ),
      element("div", {}, ...fields, ...review, this.#problem),
    );
    this.root.addEventListener("input", () => {
      draft.edit(
        message,
        this.#boxes.map((box) => box.value),
      );
      review[0]?.remove();
    });
  }

  get hasProblems() {
    return this.#problem.hasChildNodes();
  }

  showProblems(problems) {
    setText(this.#problem, problems.map(sentence).join("\n"));
    for (const box of this.#boxes) box.ariaInvalid = problems.length ? "true" : null;
  }

  focus() {
    this.#boxes[0].focus();
  }

  #reviewPrompt() {
    const accept = element("button", { type: "button", class: "quiet" }, "It is right");
    accept.addEventListener("click", () => {
      this.focus();
      this.#boxes[0].dispatchEvent(new Event("input", { bubbles: true }));
    });
    return element("p", { class: "review" }, "Marked for review: its English may have changed. ", accept);
  }
}
