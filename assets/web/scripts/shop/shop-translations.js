// Adding a translation that somebody has sent, and removing one.

import { button, element, setText, sheetTitle } from "../shared/dom.js";
import { base64Of, onFile } from "../shared/files.js";
import { isExpected, showProblems } from "../shared/problems.js";
import { labelOf, listed } from "./shop-words.js";

const area = document.querySelector("#shop-translation-area");
const added = area.querySelector("#shop-translation-added");
const input = area.querySelector("input");

function inWords({ name, sheets, isReplacing }) {
  const title = ({ name: sheet, editions }) => sheetTitle(sheet) + (editions.length === 1 ? ` (${sheetTitle(editions[0])} only)` : "");
  const whole = sheets.filter(({ editions }) => editions.length).map(title);
  const waiting = sheets.filter(({ editions }) => !editions.length).map(title);
  const sentences = [`${name} is added, and ticked. It completes ${listed(whole)}.`];
  if (waiting.length) sentences.push(`Not yet whole: ${listed(waiting)}.`);
  if (isReplacing) sentences.push(`The earlier ${name} is kept under “Go back”.`);
  return sentences.join(" ");
}

// `add` gets the action's fields, and resolves to its reply.
export function offerToAddTranslations(add) {
  async function tryAdding(fields) {
    const answer = ({ option, value }) => tryAdding(async () => ({ ...(await fields()), [option]: value || true }));
    await showingProblems(async () => setText(added, inWords(await add(await fields()))), answer);
  }
  onFile(input, area, (file) => {
    const bytes = base64Of(file, input);
    tryAdding(async () => ({ label: file.name, file: await bytes }));
  });
}

// `remove` gets a language's tag.
export function showOwnTranslations(tags, remove) {
  const list = area.querySelector("#shop-own-translations");
  if (list.dataset.shown === tags.join()) return;
  list.dataset.shown = tags.join();
  const item = (tag) => {
    const name = labelOf(`translation:${tag}`);
    const removeIt = async () => {
      await remove(tag);
      setText(added, `Your ${name} is removed. It is kept under “Go back”.`);
      input.focus();
    };
    return element("li", {}, `Your own ${name} `, button("Remove", () => showingProblems(removeIt), { class: "quiet", "aria-label": `Remove the ${name}` }));
  };
  list.replaceChildren(...tags.map(item));
}

async function showingProblems(work, answer = null) {
  forgetTranslationMessages();
  try {
    await work();
  } catch (error) {
    if (!isExpected(error)) throw error;
    const cancel = { option: "", label: "Cancel", apply: forgetTranslationMessages };
    const answerable = (problem) => ({ ...problem, choices: [...problem.choices.map((choice) => ({ ...choice, apply: () => answer(choice) })), cancel] });
    showProblems(area.querySelector(".problem"), error.problems.map((problem) => (problem.kind === "question" ? answerable(problem) : problem)), area);
  }
}

export function forgetTranslationMessages() {
  setText(added, "");
  showProblems(area.querySelector(".problem"), [], area);
}
