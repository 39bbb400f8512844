// Where the players come from: a file's, then the typed ones.

import { Refusal } from "../carriers/carrier.js";
import { base64Of, onFile } from "../shared/files.js";
import { showProblems } from "../shared/problems.js";
import { say } from "../shared/words.js";
import { showColumns } from "./columns.js";
import { answerable, ListReader } from "./list-reader.js";
import { answersFor, withFile, withoutFile, withText } from "./night/lists.js";
import { withAnswers } from "./night/night.js";

const LINES = { fewest: 5, most: 16 };

export class Guests {
  #view;
  #controls;
  #store;
  #change;
  #readers = { list: new ListReader("list"), names: new ListReader("names") };
  #offer = null; // a file that takes the place of the night's once it can be read
  #offers = 0;

  // `change` takes a function from the night to the next.
  constructor(view, store, change) {
    this.#view = view;
    this.#controls = view.querySelector("form").elements;
    this.#store = store;
    this.#change = change;
    const { names, list, encoding } = this.#controls;
    names.addEventListener("input", () => change((night) => withText(night, names.value)));
    encoding.addEventListener("input", () => this.#answer("list", { encoding: encoding.value }));
    addEventListener("online", () => {
      const wereRefused = [this.#readers.list, this.#offer?.reader].map((reader) => reader?.forgetRefusal());
      if (wereRefused.includes(true)) change((night) => night);
    });
    onFile(list, view, (file) => this.#take(file));
    view.querySelector("#print-chosen button").addEventListener("click", () => {
      this.dropOffer();
      list.focus();
      change(withoutFile);
    });
  }

  dropOffer() {
    this.#offer = null;
    this.#showRefusals([]);
  }

  // The controls, as the night has them.
  show() {
    const { file, typed } = this.#store.night;
    const { names, encoding } = this.#controls;
    if (names.value !== typed.text) names.value = typed.text;
    names.rows = Math.min(Math.max(typed.text.split("\n").length + 1, LINES.fewest), LINES.most);
    this.#part("#print-chosen").hidden = !file;
    this.#part("#print-reading").hidden = !file;
    this.#part("#print-chosen bdi").textContent = file?.label ?? "";
    encoding.value = file?.reading.encoding ?? "";
  }

  // Resolves to the night that was read, its lists, the notes on them, and the problems that stop the sheet.
  // Files get no signal: given up for a keystroke, they would only have to be read again.
  async read(signal) {
    if (this.#offer) await this.#weigh(this.#offer);
    const { night } = this.#store;
    const read = { night, lists: {}, notes: [], problems: [] };
    const sources = [];
    for (const [field, source] of [["list", night.file], ["names", night.typed]]) {
      const problems = await this.#readers[field].read(source, field === "names" ? signal : undefined);
      const { list } = this.#readers[field];
      const answer = (answers) => this.#answer(field, answers);
      read.lists[field] = list;
      read.problems.push(...problems.map((problem) => answerable(problem, field, answer)));
      read.notes.push(...(list?.notes ?? []).map((note) => answerable(note, field, answer)));
      if (list) sources.push({ field, list, reading: source.reading, answer });
    }
    showColumns(this.#part("#print-columns"), sources);
    return read;
  }

  #answer(field, answers) {
    this.#change((night) => withAnswers(night, field, answers));
  }

  // Its bytes are taken now: a browser cannot read a file again once it has changed on disk.
  #take(file) {
    const bytes = base64Of(file, this.#controls.list);
    bytes.catch(() => {}); // `#weigh` reports it
    this.dropOffer(); // a question about an earlier file has no answer any more
    this.#offer = { number: ++this.#offers, label: file.name, bytes, reading: null, reader: new ListReader("list") };
    this.#change((night) => night);
  }

  async #weigh(offer) {
    await this.#readers.list.read(this.#store.night.file);
    const earlierList = this.#readers.list.list;
    try {
      await this.#replaceWith(offer, earlierList);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#refuse(offer, error.problems, earlierList);
    }
  }

  async #replaceWith(offer, earlierList) {
    const { label, reader } = offer;
    const base64 = await offer.bytes;
    offer.reading ??= await this.#firstAnswers({ label, base64 }, reader, earlierList);
    const chosen = { label, base64, reading: offer.reading };
    const problems = await reader.read(chosen);
    if (offer !== this.#offer) return undefined;
    if (problems.length && earlierList) return this.#refuse(offer, problems, earlierList);
    const list = problems.length ? null : reader.list;
    this.dropOffer();
    this.#readers.list = reader;
    return this.#change((night) => withFile(night, chosen, list, earlierList), { isShown: true });
  }

  // A saved night has its own. Any other list gets those about the earlier one, where they still fit.
  async #firstAnswers(file, reader, earlierList) {
    const isPlain = !(await reader.read({ ...file, reading: {} })).length;
    const plain = isPlain ? reader.list : null;
    if (plain?.saved) return plain.saved.reading;
    const earlier = this.#store.night.file;
    const answers = earlierList && earlier ? answersFor(earlier.reading, earlierList, plain) : {};
    if ((await reader.read({ ...file, reading: answers })).length) return {};
    const headings = (list) => JSON.stringify(list.columns.map(({ heading }) => heading));
    return isPlain || headings(reader.list) === headings(earlierList) ? answers : {};
  }

  #refuse(offer, problems, earlierList) {
    if (offer !== this.#offer) return;
    const answer = (answers) => {
      offer.reading = { ...offer.reading, ...answers };
      this.#change((night) => night);
    };
    // Translators: After a file that could not be read.
    const stillInUse = earlierList ? [{ text: say("The earlier list is still in use.") }] : [];
    this.#showRefusals([...problems.map((problem) => answerable(problem, offer.number, answer)), ...stillInUse]);
  }

  #showRefusals(problems) {
    showProblems(this.#part("#print-refused"), problems, this.#view);
  }

  #part(selector) {
    return this.#view.querySelector(selector);
  }
}
