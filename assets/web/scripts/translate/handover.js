// A draft on its way to others: the .po, and a reviewer's workbook out and back.

import { ask } from "../carriers/carrier.js";
import { setItems, setText } from "../shared/dom.js";
import { base64Of, onFile, save } from "../shared/files.js";
import { inMarks } from "../shared/marks/marks.js";
import { isExpected, sentence, worded } from "../shared/problems.js";
import { withFile, withoutReview, withReview } from "./draft/draft.js";
import { dateOf } from "./drafts.js";

const DOUBLE_CLICK = 400; // ms

export class Handover {
  #root;
  #desk;
  #lastChange = Promise.resolve();

  // `desk` is what the editor lends: its draft, and a way to show that afresh.
  constructor(root, desk) {
    this.#root = root;
    this.#desk = desk;
    const { workbook } = root.querySelector("form").elements;
    this.#onClick("download-po", "download-problem", (draft) => this.#downloadPo(draft));
    this.#onClick("export", "workbook-problem", async (draft) => save(await ask("translation/export", draft.request)));
    this.#onClick("mark", "workbook-problem", (draft) => this.#markAsChecked(draft));
    this.#onClick("unmark", "workbook-problem", (draft) => this.#changeMark(draft, { unmark: true }));
    this.#part("reviewer").addEventListener("keydown", ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing) this.#part("mark").click();
    });
    this.#onClick("undo", "workbook-problem", (draft) => this.#change(draft, () => this.#undo(draft)));
    onFile(workbook, this.#part("sharing"), (file) =>
      this.#run("workbook-problem", (draft) => this.#change(draft, () => this.#bringBack(draft, file, workbook))),
    );
  }

  // Nothing that was said of one draft follows into the next.
  forget() {
    for (const name of ["download-problem", "workbook-problem", "changes"]) this.#part(name).replaceChildren();
    this.#part("reviewer").value = "";
  }

  show() {
    const draft = this.#desk.draft();
    const { time } = draft.noted("downloaded");
    const since = draft.edited > time ? ", before your latest changes" : "";
    setText(this.#part("downloaded"), time ? `Last downloaded ${dateOf(time)}${since}.` : "Not downloaded yet.");
    this.#part("unmark").hidden = !draft.opened.isChecked;
    this.#part("undo").hidden = !draft.value.undo;
  }

  addSheet(sheet) {
    return this.#run("more-problem", async (draft) => {
      await this.#change(draft, async () => {
        const { po, label } = draft.value.file;
        const widened = await ask("translation/open", { po, label, "more-sheets": [sheet] });
        draft.change((now) => withFile(now, widened.po));
        return [];
      });
      if (draft !== this.#desk.draft()) return;
      this.#desk.choose({ sheet });
      this.#root.querySelector('[name="sheet"]:checked').focus();
    });
  }

  #onClick(name, slot, work) {
    let last = -Infinity;
    this.#part(name).addEventListener("click", ({ timeStamp, detail }) => {
      if (detail < 2 || timeStamp - last > DOUBLE_CLICK) this.#run(slot, work);
      last = timeStamp;
    });
  }

  // The work is for the draft that is open now, whichever is open when it ends.
  async #run(slot, work) {
    const draft = this.#desk.draft();
    this.#part(slot).replaceChildren();
    try {
      await work(draft);
    } catch (error) {
      if (!isExpected(error)) throw error;
      if (draft === this.#desk.draft()) setText(this.#part(slot), error.problems.map((problem) => worded(problem)).join("\n"));
    }
  }

  // Changes to the file take turns. `work` resolves to the lines that report it.
  async #change(draft, work) {
    const turn = this.#lastChange.then(async () => {
      const lines = await work();
      draft.note("progress", { edited: Date.now() });
      await draft.open();
      return lines;
    });
    this.#lastChange = turn.catch(() => {});
    const lines = await turn;
    if (draft !== this.#desk.draft()) return;
    this.#desk.showAfresh();
    setItems(this.#part("changes"), lines);
  }

  async #downloadPo(draft) {
    const time = Date.now();
    save(await ask("translation/po", draft.request));
    draft.note("downloaded", { time });
    this.show();
  }

  async #bringBack(draft, file, input) {
    this.#part("changes").replaceChildren(); // the last workbook's, which must not stand under this one's problems
    const workbook = await base64Of(file, input);
    const sent = { draft: draft.value, opened: draft.opened };
    const reviewed = await ask("translation/import", { ...draft.request, workbook, "workbook-label": file.name });
    if (!reviewed.changes.length) return [...reviewed.warnings, "The workbook has no changes."];
    draft.change((now) => withReview(now, sent, reviewed));
    return [...reviewed.changes.map(inMarks), ...reviewed.warnings];
  }

  #undo(draft) {
    draft.change(withoutReview);
    return ["The workbook’s changes are undone."];
  }

  #markAsChecked(draft) {
    const reviewer = this.#part("reviewer").value.trim();
    if (!reviewer) {
      setText(this.#part("workbook-problem"), "Type the name of whoever has checked it, under “Checked by”.");
      return this.#part("reviewer").focus();
    }
    return this.#changeMark(draft, { reviewer });
  }

  #changeMark(draft, fields) {
    return this.#change(draft, async () => {
      const { po, label } = draft.value.file;
      const marked = await ask("translation/open", { po, label, ...fields });
      draft.change((now) => withFile(now, marked.po));
      return [marked.isChecked ? `${sentence(marked.status)}.` : "It is no longer marked as checked."];
    });
  }

  #part(name) {
    return this.#root.querySelector(`#translate-${name}`);
  }
}
