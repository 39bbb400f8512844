// "Translate": choosing what to work on.

import { ask } from "../carriers/carrier.js";
import { button, element, setText } from "../shared/dom.js";
import { isKeyOf } from "./draft/draft.js";
import { dateOf, StoredDraft } from "./drafts.js";
import * as editor from "./editor.js";
import { base64Of, onFile } from "../shared/files.js";
import { LanguageList } from "./language-list.js";
import { isExpected, Problems } from "../shared/problems.js";

const opening = document.querySelector("#translate-opening");
const { tag: languageBox } = opening.querySelector("form").elements;
const fileInput = opening.querySelector('[type="file"]');
const offers = opening.querySelector("#translate-offers");
const waiting = document.querySelector("#translate-waiting");
const problems = new Problems(opening);
const languages = new LanguageList(languageBox, opening.querySelector(".languages"), choose);
let choices;
let draft = StoredDraft.open;
let latest = 0;
let isBehind = false; // another tab's typing is not in the preview yet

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

function enter(next, takeFocus = true) {
  draft = next;
  StoredDraft.open = draft;
  opening.hidden = true;
  editor.root.hidden = false;
  setText(waiting, "");
  editor.edit(draft, choices);
  if (takeFocus) editor.root.querySelector("h2").focus();
}

// `origin` tells it from another draft of the same language.
function begin(field, origin, load) {
  return step(field, load, (opened) => enter(StoredDraft.begin(opened, origin)));
}

function resume(kept, takeFocus = true) {
  if (editor.root.hidden) setText(waiting, `Opening your ${kept.name} draft…`);
  kept.catchUp();
  const open = async () => {
    do {
      await kept.open();
      kept.catchUp(); // another tab may have been typed in meanwhile
    } while (kept.needsOpening);
  };
  return step("file", open, () => enter(kept, takeFocus));
}

// What is no language's whole name may still match just one.
async function find(typed) {
  try {
    return await ask("translation/find", { tag: typed });
  } catch (error) {
    const only = isExpected(error) && (await languages.onlyMatch());
    if (!only) throw error;
    return ask("translation/find", { tag: only });
  }
}

// Whatever exists in that language is offered first.
function choose(typed) {
  return step("tag", () => find(typed), ({ tag, name, existing }) => {
    const start = (copy) => begin("tag", copy ? `the existing ${existing.name}` : "nothing", () => ask("translation/start", { tag, copy }));
    const drafts = StoredDraft.all().filter((kept) => kept.tag === tag);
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
  const { done, total } = kept.noted("progress");
  const { origin, started } = kept.value.file;
  const progress = total ? `${done} of ${total} done` : `${Object.keys(kept.value.edits).length} typed`;
  const { time } = kept.noted("downloaded");
  const begun = `Begun ${origin ? `from ${origin} ` : ""}on ${dateOf(started)}`;
  return `${progress}, last edited ${dateOf(kept.edited)}. ${begun}. ${time ? `Last downloaded ${dateOf(time)}` : "Never downloaded"}.`;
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
  const drafts = StoredDraft.all();
  opening.querySelector("#translate-drafts").hidden = drafts.length === 0;
  opening.querySelector("#translate-drafts ul").replaceChildren(...drafts.map(draftItem));
  offers.replaceChildren();
  setText(waiting, "");
  opening.hidden = false;
  editor.root.hidden = true;
}

function close() {
  latest++;
  StoredDraft.open = draft = null;
  showOpening();
  languages.clear();
  languageBox.focus();
}

// The boxes follow at once, so that nobody types over what is out of date. The preview waits until it is looked at.
function followOtherTabs() {
  if (!draft || editor.root.hidden) return;
  draft.catchUp();
  editor.refreshBoxes();
  isBehind = true;
}

function showOtherTabsWork() {
  if (!isBehind || !draft || editor.root.hidden) return;
  isBehind = false;
  if (draft.needsOpening) resume(draft, false);
  else editor.refresh();
}

languageBox.form.addEventListener("submit", () => choose(languageBox.value));
languageBox.addEventListener("input", () => offers.replaceChildren());
onFile(fileInput, opening, (file) =>
  begin("file", file.name, async () => ask("translation/open", { file: await base64Of(file, fileInput), label: file.name })),
);
document.querySelector("#translate-close").addEventListener("click", () => {
  if (draft.isKept || confirm("This draft could not be kept. Leave it, and lose what you have not downloaded?")) close();
});
addEventListener("storage", ({ key }) => key && draft && isKeyOf(draft.id, key) && followOtherTabs());
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  followOtherTabs(); // a sleeping tab hears nothing
  showOtherTabsWork();
});
for (const type of ["focus", "pointermove", "pointerdown", "keydown"]) addEventListener(type, showOtherTabsWork, true);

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
