// Where the players come from: a file's, then the typed ones.

import { Refusal } from "../carriers/carrier.js";
import { showColumns } from "./columns.js";
import { base64Of, onFile } from "../shared/files.js";
import { GuestSource } from "./guest-source.js";
import { showProblems } from "../shared/problems.js";
import { say } from "../shared/words.js";

const LINES = { fewest: 5, most: 16 };

export class Guests {
  #view;
  #controls;
  #onChange;
  #onNewFile;
  #typed;
  #file = null;
  #offered = null; // a file that takes the place of that one once it can be read

  constructor(view, onChange, onNewFile) {
    this.#onNewFile = onNewFile;
    [this.#view, this.#controls, this.#onChange] = [view, view.querySelector("form").elements, onChange];
    const { names, list, encoding } = this.#controls;
    this.#typed = new GuestSource("names", "the typed list", { text: "" }, onChange);
    names.addEventListener("input", ({ inputType }) => this.#takeTyped(inputType === "insertFromPaste"));
    encoding.addEventListener("input", () => this.#file.answer({ encoding: encoding.value }));
    onFile(list, view, (file) => this.#offer(file));
    view.querySelector("#print-chosen button").addEventListener("click", () => {
      this.#file = this.#offered = null;
      list.focus();
      onChange();
    });
    // Names are never stored, so leaving loses them.
    addEventListener("beforeunload", (event) => (this.#file || names.value.trim()) && event.preventDefault());
    this.#takeTyped();
  }

  get sources() {
    return [this.#file, this.#typed].filter(Boolean);
  }

  // Resolves to the problems that stop the sheet.
  async read(signal) {
    const problemsOf = (source, stop) =>
      source.read(stop).then(
        () => [],
        (error) => (error instanceof Refusal ? error.problems : Promise.reject(error)),
      );
    // Files get no signal: given up for a keystroke, they would only have to be read again.
    const offered = this.#offered;
    const refused = offered ? await problemsOf(offered) : [];
    if (offered && offered === this.#offered && !(refused.length && this.#file?.list.entries.length)) {
      [this.#file, this.#offered] = [offered, null];
      this.#onNewFile();
    }
    const problems = [...(this.#file ? await problemsOf(this.#file) : []), ...(await problemsOf(this.#typed, signal))];
    // Translators: After a file that could not be read.
    const stillInUse = { text: say("The earlier list is still in use.") };
    this.#show(offered && offered === this.#offered ? [...refused, stillInUse] : []);
    return problems;
  }

  #takeTyped(isPaste = false) {
    const { names } = this.#controls;
    const lines = names.value.split("\n");
    // An answer is about one list, and this may be another.
    if (isPaste || lines[0] !== this.#typed.content.text.split("\n", 1)[0]) this.#typed.reading = {};
    this.#typed.content = { text: names.value };
    names.rows = Math.min(Math.max(lines.length + 1, LINES.fewest), LINES.most);
  }

  // Its bytes are taken now: a browser cannot read a file again once it has changed on disk.
  #offer(file) {
    const content = { file: base64Of(file, this.#controls.list) };
    content.file.catch(() => {}); // `read` reports it
    this.#offered = new GuestSource("list", file.name, content, this.#onChange);
    this.#show([]); // a question about an earlier file has no answer any more
    this.#onChange();
  }

  #show(refusals) {
    const part = (selector) => this.#view.querySelector(selector);
    part("#print-chosen").hidden = part("#print-reading").hidden = !this.#file;
    part("#print-chosen bdi").textContent = this.#file?.label ?? "";
    this.#controls.encoding.value = this.#file?.reading.encoding ?? "";
    showProblems(part("#print-refused"), refusals, this.#view);
    showColumns(part("#print-columns"), this.sources);
  }
}
