// Publishing: its progress, and what is in the folder. The server is asked each time, and nothing is remembered here.

import { ask } from "../carriers/carrier.js";
import { button, counted, element, setText, sheetTitle } from "../shared/dom.js";
import { isExpected, showProblems } from "../shared/problems.js";
import { inShopWords, labelOf, listed } from "./shop-words.js";

const INTERVAL = { running: 400, idle: 1500 }; // ms
const MOST_NAMED = 6;
const STAGES = {
  waiting: "Another run is at work in the folder. Waiting for it to finish…",
  making: "Making and checking the downloads…",
};
const TO_UPLOAD = {
  added: "Upload these to your site",
  changed: "Upload these again, and replace each so that its address stays",
  removed: "Delete these from your site",
};

const root = document.querySelector("#shop-publishing");
const part = (name) => root.querySelector(`#shop-${name}`);
const panel = part("published");

export class ShopPublishing {
  #edits;
  #onEnd;
  #state = {};
  #latest = 0; // of the requests; an earlier one's answer is dropped
  #holds = 0;
  #timer;
  #isAwaited = false; // this tab has asked for a run, and has not yet seen it end
  #shownChanges = "";

  // `onEnd` gets the problems of a run that this tab asked for: none, if it went well.
  constructor(edits, onEnd) {
    this.#edits = edits;
    this.#onEnd = onEnd;
    part("zip").addEventListener("click", () => this.#downloadZip());
    part("uploaded").addEventListener("click", () => this.#markUploaded());
    part("reveal").addEventListener("click", () => this.#reveal());
  }

  get isWaitingForFiles() {
    return this.#holds > 0;
  }

  refresh() {
    return this.#ask("state");
  }

  start(mayDrop = []) {
    this.#isAwaited = true;
    return this.#ask("start", { "may-drop": mayDrop });
  }

  // While `change` alters the shop's files, what was known of the folder is not shown.
  async during(change) {
    this.#holds++;
    this.#latest++;
    if (!this.#state.run) this.#state = { isSaving: true };
    this.show();
    try {
      return await change();
    } finally {
      this.#holds--;
      this.refresh();
    }
  }

  show() {
    const { failure = [], folder } = this.#state;
    this.#showProgress();
    // An edit may have mended the cause.
    const problems = this.#edits.count ? [] : failure.map((problem) => this.#withWaysOut(inShopWords(problem)));
    showProblems(part("publish-problem"), problems, root);
    panel.hidden = !folder;
    if (folder) this.#showFolder(folder);
  }

  #showProgress() {
    const { run, isSaving } = this.#state;
    const bar = part("progress").querySelector("progress");
    part("progress").hidden = !run && !isSaving;
    if (run) {
      setText(part("stage"), STAGES[run.stage] + (run.isFollowed ? " Your latest changes are published next." : ""));
      bar.value = run.share;
    } else if (isSaving) {
      setText(part("stage"), "Saving…");
      bar.removeAttribute("value"); // it then moves without claiming how far it is
    }
  }

  async #reveal() {
    let problems = [];
    try {
      await ask("publication/reveal");
    } catch (error) {
      if (!isExpected(error)) throw error;
      problems = error.problems;
    }
    showProblems(part("reveal-problem"), problems, root);
  }

  async #ask(step, fields = {}) {
    const request = ++this.#latest;
    clearTimeout(this.#timer);
    const state = await ask(`publication/${step}`, fields).catch((error) => {
      if (!isExpected(error)) throw error;
      return { failure: error.problems };
    });
    if (request !== this.#latest || this.#holds) return;
    this.#state = state;
    this.show();
    this.#askAgainSoon();
    if (this.#isAwaited && !state.run) this.#end();
  }

  #askAgainSoon() {
    const isInView = () => !document.hidden && root.offsetParent;
    const again = () => (isInView() ? this.refresh() : this.#askAgainSoon());
    this.#timer = setTimeout(again, this.#state.run ? INTERVAL.running : INTERVAL.idle);
  }

  #end() {
    this.#isAwaited = false;
    const { failure } = this.#state;
    if (!failure.length && document.activeElement === part("publish")) panel.querySelector("h3").focus();
    this.#onEnd(failure.filter(({ kind }) => kind !== "drops_languages"));
  }

  #withWaysOut(problem) {
    if (problem.kind !== "drops_languages") return problem;
    const tags = problem.values.tags.split(" ");
    const ticks = tags.map((tag) => root.querySelector(`[name="publish.languages"][value="${CSS.escape(tag)}"]:not(:checked)`));
    const drop = { option: "", label: "Delete them and publish", apply: () => this.start(tags) };
    const keep = { option: "", label: "Keep them", apply: () => ticks.forEach((tick) => tick.click()) };
    return { ...problem, choices: ticks.every(Boolean) ? [keep, drop] : [drop] };
  }

  #showFolder(folder) {
    const { verdict, problems, warnings, takesSingleFiles, snippets = [] } = folder;
    const [heading, ...lines] = inWords(folder);
    if (verdict === "published" && this.#edits.count) lines.push("Your unsaved changes are not in them.");
    panel.dataset.verdict = verdict;
    setText(panel.querySelector("h3"), heading);
    setText(panel.querySelector(".summary"), lines.join("\n"));
    showProblems(panel.querySelector(".problem"), problems, root);
    showProblems(panel.querySelector(".notes"), warnings.map(inShopWords), root);
    this.#showChanges(folder);
    part("snippet").hidden = !snippets.length;
    part("no-snippet").hidden = snippets.length > 0 || !takesSingleFiles || verdict !== "published";
    part("zip").hidden = verdict !== "published";
    part("reveal").hidden = verdict === "never" && !problems.length;
  }

  #showChanges({ changes, earlierChanges, takesSingleFiles, mustPaste, snippets = [] }) {
    const shown = JSON.stringify([changes, earlierChanges, takesSingleFiles, mustPaste, snippets]);
    if (this.#shownChanges === shown) return; // an open list stays open
    this.#shownChanges = shown;
    const latest = listsOf(changes, takesSingleFiles);
    const earlier = listsOf(earlierChanges, takesSingleFiles);
    if (earlier.length) earlier.unshift(element("p", {}, "From earlier publications, if you have not done it yet:"));
    panel.querySelector(".changes").replaceChildren(...latest, ...earlier);
    part("uploaded").hidden = !takesSingleFiles || !(latest.length || mustPaste);
    part("paste").hidden = !mustPaste;
    part("snippet").replaceChildren(...snippets.map(snippetBox));
  }

  async #markUploaded() {
    await this.#ask("uploaded", { publication: this.#state.folder.publication });
    panel.querySelector("h3").focus(); // the button has gone
  }

  // Another tab may have saved something since the last look.
  async #downloadZip() {
    await this.refresh();
    if (this.#state.folder?.verdict === "published") element("a", { href: "/_page/publication.zip", download: true }).click();
  }
}

function snippetBox(text, index, all) {
  const which = all.length > 1 ? `: page ${index + 1} of ${all.length}, since one page cannot hold them all` : "";
  const box = element("textarea", { id: `shop-snippet-${index}`, rows: 4, readonly: true }, text);
  const status = element("span", { role: "status" });
  async function copy() {
    box.select();
    const isCopied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    setText(status, isCopied ? "Copied." : "It is selected: copy it with Ctrl-C or ⌘C.");
  }
  const label = element("label", { for: box.id }, `Links to paste into your site, as HTML${which}`);
  return element("div", { class: "field" }, label, box, element("p", {}, button("Copy", copy), " ", status));
}

function listsOf(changes, areToUpload) {
  const lists = Object.entries(changes).filter(([, names]) => names.length);
  return lists.map(([verb, names]) => {
    const list = element("ul", { tabindex: 0, "aria-label": verb }, ...names.map((name) => element("li", {}, name)));
    const title = areToUpload ? TO_UPLOAD[verb] : sheetTitle(verb);
    return element("details", { open: areToUpload }, element("summary", {}, `${title}: ${counted(names.length, "file")}`), list);
  });
}

// A heading, then its lines.
function inWords({ verdict, path, pdfs, summary, differences, altered }) {
  if (verdict === "never") return ["Nothing has been published yet"];
  if (verdict === "unfit") return ["Not ready to upload", summary];
  if (verdict === "published") {
    const passed = pdfs === 1 ? "It passed" : `All ${pdfs.toLocaleString("en")} passed`;
    return [`Published ${counted(pdfs, "PDF")}`, summary, `${passed} the check against the print standard. They are in ${path}.`];
  }
  const lines = [];
  if (differences.length) lines.push(`Changed since the last publication: ${some(differences.map((key) => labelOf(key) ?? key))}.`);
  if (altered.length) lines.push(`Missing, altered or left over in the folder: ${some(altered)}.`);
  return ["Saved, not yet published", ...lines];
}

function some(items) {
  const more = items.length - MOST_NAMED;
  return listed(more > 0 ? [...items.slice(0, MOST_NAMED), `${more} more`] : items);
}
