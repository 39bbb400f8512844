// What the shop could publish from a draft. Each sheet is tried in every form, in the pauses of the typing.

import { ask } from "../carriers/carrier.js";
import { button, counted, element, setText, sheetTitle } from "../shared/dom.js";
import { Lane } from "../shared/lane.js";
import { inMarks } from "../shared/marks/marks.js";
import { isExpected, sentence } from "../shared/problems.js";

const PAUSE = 1200; // ms after a key; in the maker, a trial would hold up the next preview

function formName(sheet, form) {
  const marks = [form.edition === "giant" && "Giant", form.paper === "a4" ? "A4" : "Letter", form.largePrint && "large print"];
  return `${sheetTitle(sheet)} (${marks.filter(Boolean).join(", ")})`;
}

export class Readiness {
  #root;
  #desk;
  #lane = new Lane((turn) => this.#tryAll(turn));
  #results = new Map(); // by sheet: the text that was tried, and the forms that failed
  #toDo = null;
  #faulty = [];
  #shownFindings = "";
  #onResult = () => {};

  // `desk` is what the editor lends: its draft, its rows, and ways to go to one.
  constructor(root, desk) {
    this.#root = root;
    this.#desk = desk;
  }

  forget() {
    this.#results.clear();
    this.#toDo = null;
    this.#faulty = [];
    this.#draw();
  }

  // `toDo` has the messages that each sheet still lacks in each edition, and `faulty` the rows with a problem.
  update(toDo, faulty) {
    this.#toDo = toDo;
    this.#faulty = faulty;
    this.#draw();
    this.#lane.request();
  }

  // The text has changed, so a trial under way is of no use.
  interrupt() {
    this.#lane.request();
  }

  // Resolves as soon as one that `matters` is known, or else once every sheet that is begun has been tried.
  async firstFailure(matters) {
    this.#lane.request();
    const found = new Promise((resolve) => {
      this.#onResult = () => this.#failures.some(matters) && resolve();
    });
    this.#onResult();
    await Promise.race([found, this.#lane.settled()]);
    return this.#failures.find(matters);
  }

  show({ sheet, form: { largePrint, ...rest } }) {
    this.#desk.choose({ sheet, "large-print": largePrint, ...rest });
  }

  get #failures() {
    const untried = this.#toDo ? this.#untried : [];
    const tried = [...this.#results].filter(([sheet]) => !untried.includes(sheet) && this.#desk.sheetsBegun().includes(sheet));
    return tried.flatMap(([sheet, result]) => result.failures.map((failure) => ({ sheet, ...failure })));
  }

  get #untried() {
    return this.#desk.sheetsBegun().filter((sheet) => this.#results.get(sheet)?.text !== this.#desk.textOf(sheet));
  }

  async #tryAll({ signal, pause }) {
    await pause(PAUSE);
    try {
      for (const sheet of this.#toDo ? this.#untried : []) await this.#try(sheet, signal);
    } catch (error) {
      if (!isExpected(error)) throw error; // the preview says why
    }
  }

  async #try(sheet, signal) {
    const text = this.#desk.textOf(sheet);
    const { request } = this.#desk.draft();
    const failures = [];
    for (let trial = 0, trials = 1; trial < trials; trial++) {
      const reply = await ask("translation/check", { ...request, sheet, trial, skip: failures.map(({ form }) => form.edition) }, signal);
      trials = reply.trials;
      if (reply.form) failures.push(reply);
    }
    this.#results.set(sheet, { text, failures });
    this.#draw();
    this.#onResult();
  }

  #draw() {
    const part = (name) => this.#root.querySelector(`#translate-${name}`);
    const untried = this.#toDo ? this.#untried : [];
    const failures = this.#failures;
    setText(part("whole"), this.#toDo ? this.#wholeness(failures) : "");
    setText(part("checking"), untried.length ? `Trying every edition and paper: ${sheetTitle(untried[0])}…` : "");
    const found = failures.map((one) => [`${formName(one.sheet, one.form)}: ${sentence(inMarks(one.problems[0].text))}`, () => this.show(one)]);
    if (this.#faulty.length) {
      found.unshift([`There is a problem in ${counted(this.#faulty.length, "message")}.`, () => this.#desk.reveal(this.#faulty[0])]);
    }
    const words = JSON.stringify(found.map(([text]) => text));
    if (words === this.#shownFindings) return;
    this.#shownFindings = words;
    const lines = found.map(([text, show]) => element("div", {}, `${text} `, button("Show", show, { class: "quiet" })));
    part("findings").replaceChildren(...(lines.length ? [element("div", {}, "The shop could not publish this yet."), ...lines] : []));
  }

  #wholeness(failures) {
    const whole = [];
    for (const [sheet, toDo] of Object.entries(this.#toDo)) {
      const isSound = (edition) => !failures.some((failure) => failure.sheet === sheet && failure.form.edition === edition);
      const editions = Object.keys(toDo).filter((edition) => !toDo[edition] && isSound(edition));
      if (editions.length) whole.push(sheetTitle(sheet) + (editions.length > 1 ? "" : ` (${sheetTitle(editions[0])} only)`));
    }
    return whole.length ? `Whole: ${whole.join(", ")}.` : "No sheet is whole yet, so the shop has nothing to publish.";
  }
}
