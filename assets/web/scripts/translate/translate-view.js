// "Translate": choosing what to work on.

import { ask } from "../carriers/carrier.js";
import { button, element } from "../shared/dom.js";
import { Draft } from "./drafts.js";
import * as editor from "./editor.js";
import { base64Of, onFile } from "../shared/files.js";
import { LanguageList } from "./language-list.js";
import { isExpected, Problems } from "../shared/problems.js";

const opening = document.querySelector("#translate-opening");
const { tag: languageBox } = opening.querySelector("form").elements;
const fileInput = opening.querySelector('[type="file"]');
const offers = opening.querySelector("#translate-offers");
const problems = new Problems(opening);
const languages = new LanguageList(languageBox, opening.querySelector(".languages"), choose);
let choices;
let draft = Draft.open;
let latest = 0;

// Runs one step, unless a newer one has begun meanwhile. Its problems go beside `field`.
async function step(field, load, use) {
  const attempt = ++latest;
  try {
    const reply = await load();
    if (attempt !== latest) return;
    problems.clear();
    use(reply);
  } catch (error) {
    if (!isExpected(error)) throw error;
    if (attempt !== latest || !editor.root.hidden) return; // the banner says why, and typing can go on
    showOpening();
    problems.show(error.problems, field);
  }
}

function enter(next, opened, takeFocus = true) {
  Draft.open = draft = next;
  [opening.hidden, editor.root.hidden] = [true, false];
  editor.edit(draft, opened, choices);
  if (takeFocus) editor.root.querySelector("h2").focus();
}

function begin(field, load) {
  return step(field, load, (opened) => enter(Draft.begin(opened), opened));
}

function resume(kept, takeFocus = true) {
  const sent = kept.request;
  return step("file", () => ask("translation/open", sent), (opened) => {
    kept.rebase(opened, sent);
    enter(kept, opened, takeFocus);
  });
}

// Whatever exists in that language is offered first.
function choose(typed) {
  return step("tag", () => ask("translation/find", { tag: typed }), ({ tag, name, existing }) => {
    const start = (copy) => begin("tag", () => ask("translation/start", { tag, copy }));
    const drafts = Draft.all().filter((kept) => kept.tag === tag);
    if (!drafts.length && !existing) return start(false);
    const offer = (label, use, note) => element("li", {}, button(label, use), element("small", {}, note));
    const about = existing?.isModelTranslated ? "It is model-translated, and needs checking." : "";
    offers.replaceChildren(
      ...drafts.map((kept) => offer(`Carry on with ${name}`, () => resume(kept), stateOf(kept))),
      ...(existing ? [offer(`Begin from the existing ${existing.name}`, () => start(true), about)] : []),
      offer(`Begin ${name} from nothing`, () => start(false), ""),
    );
    return offers.querySelector("button").focus();
  });
}

function stateOf(kept) {
  const edited = new Date(kept.edited).toLocaleString("en", { dateStyle: "medium", timeStyle: "medium" });
  return `${kept.progress}, last edited ${edited}`;
}

function draftItem(kept) {
  const discard = () => {
    if (!confirm(`Discard this ${kept.name} draft? Anything that you have not downloaded will be lost.`)) return;
    kept.discard();
    close();
  };
  return element(
    "li",
    {},
    button(kept.name, () => resume(kept)),
    button("Discard", discard, { class: "quiet", "aria-label": `Discard ${kept.name}` }),
    element("small", {}, stateOf(kept)),
  );
}

function showOpening() {
  const drafts = Draft.all();
  opening.querySelector("#translate-drafts").hidden = drafts.length === 0;
  opening.querySelector("#translate-drafts ul").replaceChildren(...drafts.map(draftItem));
  offers.replaceChildren();
  [opening.hidden, editor.root.hidden] = [false, true];
}

function close() {
  latest++;
  Draft.open = draft = null;
  showOpening();
  languageBox.focus();
}

function followOtherTabs() {
  if (!draft || editor.root.hidden) return;
  if (draft.catchUp()) resume(draft, false);
  editor.refresh();
}

languageBox.form.addEventListener("submit", () => choose(languageBox.value));
languageBox.addEventListener("input", () => offers.replaceChildren());
onFile(fileInput, opening, (file) =>
  begin("file", async () => ask("translation/open", { file: await base64Of(file, fileInput), label: file.name })),
);
document.querySelector("#translate-close").addEventListener("click", () => {
  if (draft.isKept || confirm("This draft could not be kept. Leave it, and lose what you have not downloaded?")) close();
});
addEventListener("storage", ({ key }) => key?.endsWith(draft?.id) && !key.includes("progress") && followOtherTabs());
document.addEventListener("visibilitychange", () => document.hidden || followOtherTabs()); // a sleeping tab hears nothing

export function open(current) {
  choices = current;
  languages.existing = choices.languages;
  if (draft) {
    opening.hidden = true;
    resume(draft, false);
  } else {
    showOpening();
  }
}
