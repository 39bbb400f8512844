// One message: its English and its notes, beside a box for each of its forms.

import { button, element, setText } from "./dom.js";
import { inMarks, toBox } from "./marks/marks.js";
import { PhraseBox, SHOWN_SOFT_HYPHEN } from "./phrase-box.js";
import { sentence } from "./problems.js";

const EDITIONS = { standard: "Standard", giant: "Giant" };
const PLACEHOLDER = /(\{\w+\})/;

function pieces(english) {
  return toBox(english).split(PLACEHOLDER).map((piece, index) => (index % 2 ? element("span", { class: "piece" }, piece) : piece));
}

export class MessageRow {
  #store;
  #fields; // one for each form that some number takes
  #review;
  #remark = element("p", { class: "hint remark" });

  // `store` has the text: formsOf(message), isEdited(message) and edit(message, forms).
  constructor(message, id, language, store) {
    this.message = message;
    this.#store = store;
    const forms = (message.counts ?? [null]).map((counts, form) => [counts, form]).filter(([counts]) => counts !== "");
    this.#fields = forms.map(([counts, form]) => this.#field(id, form, counts, language));
    const accept = button("It is right", () => this.#confirm(), { class: "quiet" });
    this.#review = element("p", { class: "review" }, "Marked for review: its English may have changed. ", accept);
    const notes = [inMarks(message.notes.join(" ")), ...message.comments.map((comment) => `Comment: ${comment}`)];
    const [english, ...plural] = message.english;
    this.root = element(
      "li",
      { class: message.twin && message.edition === "giant" ? "twin" : false },
      element(
        "div",
        {},
        ...(message.edition ? [element("b", { class: "edition" }, EDITIONS[message.edition])] : []),
        element("p", { id: `${id}-english` }, ...pieces(english)),
        ...plural.map((text) => element("p", {}, ...pieces(text))),
        element("div", { id: `${id}-notes` }, ...notes.map((note) => element("p", { class: "hint" }, note))),
      ),
      element("div", {}, ...this.#fields.map(({ root }) => root), this.#review, this.#remark),
    );
    this.refresh();
  }

  get hasProblems() {
    return this.#fields.some(({ problem }) => problem.hasChildNodes());
  }

  get isToCheck() {
    return this.#remark.textContent.startsWith("To check");
  }

  get isBegun() {
    return this.#store.formsOf(this.message).some((form) => form.trim());
  }

  // All that decides what it prints.
  get text() {
    return [this.#store.formsOf(this.message), this.#review.hidden];
  }

  get needsWork() {
    return this.hasProblems || !this.#review.hidden || this.#fields.some(({ box }) => !box.value.trim());
  }

  // Shows what the store has, which another tab may have changed.
  refresh() {
    const forms = this.#store.formsOf(this.message);
    for (const { box, form } of this.#fields) box.value = forms[form] ?? "";
    this.#review.hidden = !this.message.fuzzy || this.#store.isEdited(this.message);
  }

  showProblems(problems, remarks = []) {
    const fieldOf = ({ values }) => this.#fields.find(({ form }) => String(form) === values?.form);
    // A form with no box is a copy of one that has, so its problems are that one's too.
    const shown = problems.filter((one) => fieldOf(one) || !problems.some(fieldOf));
    for (const field of this.#fields) {
      const own = shown.filter((one) => (fieldOf(one) ?? this.#fields[0]) === field);
      setText(field.problem, own.map(({ text }) => sentence(inMarks(text))).join("\n"));
      field.box.root.ariaInvalid = own.length ? "true" : null;
    }
    setText(this.#remark, remarks.map(({ text }) => sentence(text)).join(" "));
  }

  focus() {
    const unfinished = this.#fields.find(({ box, problem }) => problem.hasChildNodes() || !box.value.trim());
    (unfinished ?? this.#fields[0]).box.root.focus({ preventScroll: true });
    this.root.scrollIntoView({ block: "center" });
  }

  #field(id, form, counts, { tag, direction }) {
    const caption = counts ? [element("small", { id: `${id}-form-${form}` }, `For ${counts}`)] : [];
    const problem = element("div", { class: "problem", id: `${id}-problem-${form}`, "aria-live": "polite" });
    const box = new PhraseBox({
      lang: tag,
      dir: direction,
      "aria-labelledby": [`${id}-english`, ...caption.map((one) => one.id)].join(" "),
      "aria-describedby": `${id}-notes ${problem.id}`,
    });
    const field = { form, box, problem, root: element("div", { class: "form" }, ...caption, box.root, this.#inserts(box), problem) };
    box.root.addEventListener("input", () => this.#take(field));
    return field;
  }

  #inserts(box) {
    const placeholders = new Set(this.message.english.join("").split(PLACEHOLDER).filter((_, index) => index % 2));
    const buttons = [
      ...[...placeholders].map((name) => button(name, () => box.insert(name))),
      button("Bold", () => box.emphasise("**")),
      button("Italic", () => box.emphasise("*")),
      button("Soft hyphen", () => box.insert(SHOWN_SOFT_HYPHEN), { title: `Marks where a long word may break. It shows here as ${SHOWN_SOFT_HYPHEN}` }),
    ];
    const group = element("div", { class: "inserts", role: "group", "aria-label": "Insert" }, ...buttons);
    group.addEventListener("mousedown", (event) => event.preventDefault()); // the box keeps its selection
    return group;
  }

  #confirm() {
    this.focus();
    this.#fields[0].box.root.dispatchEvent(new Event("input", { bubbles: true }));
  }

  // Only this box's text is taken: the store has the newest of the others.
  // A form with no box copies the last box, whose sentence suits any number, unless the file has its own.
  #take({ form, box }) {
    const known = this.#store.formsOf(this.message);
    const boxed = this.#fields.map((field) => field.form);
    const textOf = (number) => (number === form ? box.value : (known[number] ?? ""));
    const isCopy = (number) => !known[number] || boxed.some((one) => known[one] === known[number]);
    const forms = (this.message.counts ?? [null]).map((counts, number) => textOf(counts === "" && isCopy(number) ? boxed.at(-1) : number));
    this.#store.edit(this.message, forms);
    this.#review.hidden = true;
  }
}
