// The review's rows: a tick for each guest, with the doubtful ones first. Each can be corrected or split.

import { button, element, setText } from "../shared/dom.js";
import { sentence } from "../shared/problems.js";
import { say } from "../shared/words.js";
import { whoIsComing } from "./night/guests.js";
import { tableTitle } from "./wording.js";

export class ReviewRows {
  #list;
  #change;
  #read = null;
  #marked = new Set(); // the keys of the rows that are in doubt, or were until they were corrected
  #lines = new Map(); // by the id of an entry
  #entries = new Map();

  // `change` is given a function from the offer to what changes in it.
  constructor(list, change) {
    this.#list = list;
    this.#change = change;
    list.addEventListener("change", ({ target }) => {
      if (target.type === "checkbox") change(({ ticks }) => ({ ticks: { ...ticks, [this.#entryAt(target).id]: target.checked } }));
    });
    list.addEventListener("click", ({ target }) => {
      if (target.value === "split") this.#correct(this.#entryAt(target), this.#entryAt(target).doubt.parts);
      if (target.value === "correct") this.#retype(target);
    });
  }

  clear() {
    this.#read = null;
    this.#lines.clear();
    this.#list.replaceChildren();
  }

  // Returns how many are ticked. Lines that stay are not drawn again, so that a long list follows a tick at once.
  show({ night, entries, guestIds, seenDoubts }, read) {
    if (read !== this.#read || this.#list.lang !== document.documentElement.lang) this.#start(read, entries, seenDoubts);
    const names = new Map(night.guests.map(({ id, name }) => [id, name]));
    const seated = new Set(whoIsComing(night).seated.map(({ id }) => id));
    const isMarked = (entry) => this.#marked.has(keyOf(entry));
    const inOrder = [...entries.filter(isMarked), ...entries.filter((entry) => !isMarked(entry))];
    this.#entries = new Map(entries.map((entry) => [entry.id, entry]));
    for (const [id, line] of this.#lines) {
      if (this.#entries.has(id)) continue;
      line.remove();
      this.#lines.delete(id);
    }
    let before = null;
    for (const entry of inOrder) {
      const line = this.#lines.get(entry.id) ?? this.#newLine(entry, before);
      const guestId = guestIds.get(entry);
      update(line, entry, names.get(guestId), seated.has(guestId), isMarked(entry));
      before = line;
    }
    return entries.filter((entry) => seated.has(guestIds.get(entry))).length;
  }

  #start(read, entries, seenDoubts) {
    this.clear();
    this.#read = read;
    this.#list.lang = document.documentElement.lang;
    const isOpen = (entry) => entry.doubt && !seenDoubts.has(entry) && (!entry.reason || entry.reason === entry.doubt.why);
    this.#marked = new Set(entries.filter(isOpen).map(keyOf));
  }

  #newLine(entry, before) {
    const tick = element("label", { class: "line" }, element("input", { type: "checkbox" }), element("bdi"));
    // Translators: A button: retype this line.
    const correct = entry.isExtra ? [] : [element("button", { type: "button", class: "quiet", value: "correct" }, say("Correct"))];
    const line = element("li", { "data-id": entry.id }, tick, ...correct, element("small", { dir: "auto" }));
    if (before) before.after(line);
    else this.#list.prepend(line);
    this.#lines.set(entry.id, line);
    return line;
  }

  #entryAt(control) {
    return this.#entries.get(control.closest("li").dataset.id);
  }

  #retype(opener) {
    const line = opener.closest("li");
    const entry = this.#entryAt(opener);
    const own = [...this.#entries.values()].filter((other) => keyOf(other) === keyOf(entry) && !other.isExtra);
    const nameOf = ({ id }) => this.#lines.get(id).querySelector("bdi").textContent;
    const box = element("textarea", { rows: 2, dir: "auto", autocapitalize: "words" }, nameOf(entry));
    const done = () => {
      const names = box.value.split("\n").map((name) => name.trim()).filter(Boolean);
      editor.remove();
      opener.hidden = false;
      opener.focus();
      if (names.length) this.#correct(entry, own.flatMap((other) => (other.id === entry.id ? names : [nameOf(other)])));
      else this.#change(({ ticks }) => ({ ticks: { ...ticks, [entry.id]: false } }));
    };
    const editor = element("div", { class: "retype" }, element("label", {}, say("One guest on each line"), box), button(say("Done"), done));
    opener.hidden = true;
    line.append(editor);
    box.focus();
  }

  // Closes any box that is still open, with what has been typed in it.
  finishTyping() {
    for (const done of this.#list.querySelectorAll(".retype button")) done.click();
  }

  #correct(entry, names) {
    this.#lines.get(entry.id).querySelector("input").focus();
    this.#change(({ answers }) => ({ answers: { ...answers, corrections: { ...answers.corrections, [keyOf(entry)]: names } } }));
  }
}

function keyOf({ key, name }) {
  return key ?? name;
}

function update(line, entry, name, isSeated, isMarked) {
  const { doubt, reason, answer, tables, isNoGuest } = entry;
  const tick = line.querySelector("input");
  const why = doubt ? [sentence(say(doubt.why)), doubt.detail].filter(Boolean).join(": ") : isNoGuest && sentence(say(reason));
  if (tick.checked !== isSeated) tick.checked = isSeated;
  setText(line.querySelector("bdi"), name);
  setText(line.querySelector("small"), [why, answer, tables?.[0] && tableTitle(tables[0])].filter(Boolean).join(" · "));
  line.classList.toggle("in-doubt", isMarked && Boolean(doubt));
  const split = line.querySelector('[value="split"]');
  if (!doubt?.parts.length) split?.remove();
  // Translators: A button: put these names in the place of one line of the list.
  else if (!split) line.append(element("button", { type: "button", value: "split" }, say("Change to {names}", { names: doubt.parts.join(" · ") })));
}
