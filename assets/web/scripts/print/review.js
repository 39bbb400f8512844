// The one look at a list before its guests are seated. It shows the reader's proposal, for the host to correct.

import { element, setText } from "../shared/dom.js";
import { showProblems } from "../shared/problems.js";
import { say, sayCount } from "../shared/words.js";
import { answersPart, columnsPart, readingsPart } from "./review-reading.js";
import { ReviewRows } from "./review-rows.js";
import { weigh } from "./night/lists.js";
import { withOfferChanged, withOfferTakenBack } from "./night/offers.js";
import { tablesOf } from "./night/seats.js";
import { someNames, tableTitle } from "./wording.js";

export class Review {
  #root;
  #editor;
  #rows;
  #id = null; // of the offer that is shown
  #drawn = new Map(); // for each part, what it was last drawn from
  #mark = null; // the doubt that the host last went to
  #first; // the reading and the answers that it opened with, which set the order of the columns

  constructor(root, editor) {
    this.#root = root;
    this.#editor = editor;
    this.#rows = new ReviewRows(this.#part("rows"), (change) => this.#change(change));
    this.#part("accept").addEventListener("click", () => this.#accept());
    this.#part("next").addEventListener("click", () => this.#goToNextMark());
    this.#part("cancel").addEventListener("click", () => editor.step((night) => withOfferTakenBack(night, this.#offer)));
  }

  // `waiting` is the intake's. `afterwards` is called when the review closes with the keyboard's place in it.
  show(waiting, afterwards) {
    const hadFocus = this.#root.contains(document.activeElement);
    const isNew = Boolean(waiting) && waiting.id !== this.#id;
    this.#id = waiting?.id ?? null;
    this.#root.hidden = !waiting;
    if (!waiting) {
      this.#drawn.clear();
      this.#rows.clear();
      for (const part of this.#root.querySelectorAll("[data-filled]")) part.replaceChildren();
      if (hadFocus) afterwards();
      return;
    }
    if (isNew) this.#first = { read: waiting.read, answers: this.#offer.answers };
    this.#draw(waiting);
    if (isNew) this.reveal();
  }

  reveal() {
    this.#root.querySelector("h3").focus({ preventScroll: true });
    this.#root.scrollIntoView({ block: "start" });
  }

  get #offer() {
    return this.#editor.store.night.offers.find(({ id }) => id === this.#id);
  }

  #draw({ read, problems }) {
    const offer = this.#offer;
    const outcome = weigh(this.#editor.store.night, offer, read);
    const change = (how, readsAgain) => this.#change(how, readsAgain);
    setText(this.#part("label"), offer.source.label);
    showProblems(this.#part("problem"), problems, this.#root);
    this.#fill("readings", [read.choices, read.doubts, read.notes, offer.answers.options], () => readingsPart(read, offer, change));
    this.#fill("columns", [read.columns, read.nameColumns, offer.answers.options], () => columnsPart(read, offer, this.#first, change));
    this.#fill("answers", [read.answers, offer.answers], () => answersPart(read, offer, change));
    this.#fill("way", [outcome.way], () => this.#wayPart(outcome.way));
    this.#fill("namesakes", [outcome.namesakes], () => outcome.namesakes.map((one, index) => this.#namesakePart(one, index, offer)));
    setText(this.#part("changes"), inWords(outcome));
    const count = this.#rows.show(outcome, read);
    setText(this.#part("accept"), sayCount("Seat these: {count} player", "Seat these {count} players", count));
    const marks = this.#root.querySelectorAll(".in-doubt").length;
    this.#part("next").hidden = !marks;
    // Translators: A button that goes to the next thing that is marked as doubtful.
    setText(this.#part("next"), say("To check: {number}", { number: marks }));
  }

  #goToNextMark() {
    const marks = [...this.#root.querySelectorAll(".in-doubt")];
    this.#mark = marks[marks.indexOf(this.#mark) + 1] ?? marks[0];
    this.#mark.querySelector("input, select")?.focus({ preventScroll: true });
    this.#mark.scrollIntoView({ block: "center" });
  }

  // Drawing a part again would take the keyboard's place in it, so that is given back.
  #fill(name, facts, make) {
    const content = JSON.stringify([facts, this.#id, document.documentElement.lang]);
    if (this.#drawn.get(name) === content) return;
    this.#drawn.set(name, content);
    const focused = this.#part(name).contains(document.activeElement) && document.activeElement.id;
    const wasOpen = Boolean(this.#part(name).querySelector("details[open]"));
    this.#part(name).replaceChildren(...make());
    if (wasOpen) this.#part(name).querySelector("details")?.setAttribute("open", "");
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  #wayPart(way) {
    if (!way) return [];
    const radio = (value, label) => {
      const input = element("input", { type: "radio", name: "review-way", id: `review-way-${value}`, checked: way === value });
      input.addEventListener("change", () => this.#change(() => ({ way: value })));
      return element("label", { class: "line" }, input, label);
    };
    const legend = element("legend", {}, say("There are players here already. Should this list replace them, or add to them?"));
    return [element("fieldset", { class: "in-doubt" }, legend, radio("add", say("Add to them")), radio("replace", say("Replace them")))];
  }

  #namesakePart({ entry, guests }, index, offer) {
    const described = (guest, number) => {
      const [table] = tablesOf(guest, 1);
      return [`${number + 1}. ${guest.name}`, table && tableTitle(table), guest.isOut && say("Left out"), guest.listed?.cells?.[0]].filter(Boolean).join(" · ");
    };
    const chosen = offer.sameAs?.[entry.id];
    const option = (value, text) => element("option", { value, selected: value === chosen }, text);
    const options = [option("", "–"), ...guests.map((guest, number) => option(guest.id, described(guest, number))), option(0, say("Somebody new"))];
    const select = element("select", { id: `review-namesake-${index}` }, ...options);
    select.addEventListener("change", () => this.#change(({ sameAs }) => ({ sameAs: { ...sameAs, [entry.id]: select.value ? Number(select.value) : undefined } })));
    const about = [entry.answer, entry.cells?.[0]].filter(Boolean).join(" · ");
    // Translators: Over a choice between guests who have the same name.
    const label = element("label", { for: select.id }, say("Which {name} is this?", entry), " ", element("small", { dir: "auto" }, about));
    return element("div", { class: "in-doubt field" }, label, select);
  }

  // `how` is a function from the offer to what changes in it.
  #change(how, readsAgain = false) {
    const offer = this.#offer;
    if (!offer) return;
    this.#editor.store.amend((night) => withOfferChanged(night, offer.id, { isAccepted: undefined, ...how(offer) }));
    if (readsAgain) this.#editor.redraw();
    else this.#editor.draw();
  }

  // The intake takes the list in once any change to its reading has been read.
  #accept() {
    this.#rows.finishTyping();
    const unanswered = [...this.#part("namesakes").querySelectorAll("select")].find((select) => !select.value);
    if (unanswered) unanswered.focus();
    else this.#change(() => ({ isAccepted: true }), true);
  }

  #part(name) {
    return this.#root.querySelector(`#print-review-${name}`);
  }
}

function inWords({ isUpdate, way, came, went }) {
  const lines = isUpdate ? [say("This updates the earlier list, so your changes and the seats stay.")] : [];
  // Translators: Guests who are new in an updated list.
  if (came.length && (isUpdate || way === "replace")) lines.push(say("Now coming: {names}", { names: someNames(came) }));
  if (went.length) lines.push(say("No longer coming: {names}", { names: someNames(went) }));
  return lines.join("\n");
}
