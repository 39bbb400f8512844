// "Translate": choosing what to work on.

import { element } from "./dom.js";
import { Draft } from "./drafts.js";
import * as editor from "./editor.js";
import { base64Of, onFile } from "./files.js";
import { isExpected, Problems } from "./problems.js";
import { ask } from "./carrier.js";

const opening = document.querySelector("#translate-opening");
const startForm = opening.querySelector("form");
const fileInput = opening.querySelector('[type="file"]');
const problems = new Problems(opening);
let choices;
let draft = Draft.open;
let latest = 0;

// `load` resolves to the server's reading of the file, and the draft that it belongs to unless it is new.
async function enter(field, load, { takeFocus = true } = {}) {
  const attempt = ++latest;
  try {
    const [opened, known] = await load();
    if (attempt !== latest) return;
    known?.rebase(opened);
    Draft.open = draft = known ?? Draft.begin(opened);
    problems.clear();
    [opening.hidden, editor.root.hidden] = [true, false];
    editor.edit(draft, opened, choices);
    if (takeFocus) editor.root.querySelector("h2").focus();
  } catch (error) {
    if (!isExpected(error)) throw error;
    if (attempt !== latest || !editor.root.hidden) return; // the banner says why, and typing can go on
    showOpening();
    problems.show(error.problems, field);
  }
}

function resume(kept, options) {
  return enter("file", async () => [await ask("translation/open", kept.request), kept], options);
}

function draftItem(kept) {
  const started = new Date(kept.started).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
  const carryOn = element("button", { type: "button" }, kept.name);
  const discard = element("button", { type: "button", class: "quiet", "aria-label": `Discard ${kept.name}` }, "Discard");
  carryOn.addEventListener("click", () => resume(kept));
  discard.addEventListener("click", () => {
    if (!confirm(`Discard this ${kept.name} draft? Anything that you have not downloaded will be lost.`)) return;
    kept.discard();
    close();
  });
  return element("li", {}, carryOn, discard, element("small", {}, `Begun ${started}`));
}

function showOpening() {
  const drafts = Draft.all();
  opening.querySelector("#translate-drafts").hidden = drafts.length === 0;
  opening.querySelector(".drafts").replaceChildren(...drafts.map(draftItem));
  [opening.hidden, editor.root.hidden] = [false, true];
}

function close() {
  latest++;
  Draft.open = draft = null;
  showOpening();
  startForm.elements.tag.focus();
}

startForm.addEventListener("submit", () => {
  const { tag, copy } = startForm.elements;
  enter("tag", async () => [await ask("translation/start", { tag: tag.value, copy: copy.checked })]);
});
onFile(fileInput, opening, (file) =>
  enter("file", async () => [await ask("translation/open", { file: await base64Of(file, fileInput), label: file.name })]),
);
document.querySelector("#translate-close").addEventListener("click", () => {
  if (draft.isKept || confirm("This draft could not be kept. Leave it, and lose what you have not downloaded?")) close();
});

export function open(current) {
  choices = current;
  if (draft) {
    opening.hidden = true;
    resume(draft, { takeFocus: false });
  } else {
    showOpening();
  }
}
