// Adding a translation that somebody has sent.

import { setText, sheetTitle } from "../shared/dom.js";
import { base64Of, onFile } from "../shared/files.js";
import { isExpected, showProblems } from "../shared/problems.js";
import { listed } from "./shop-words.js";

const area = document.querySelector("#shop-translation-area");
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
  onFile(input, area, async (file) => {
    forgetTranslationMessages();
    try {
      const added = await add({ label: file.name, file: await base64Of(file, input) });
      setText(area.querySelector("#shop-translation-added"), inWords(added));
    } catch (error) {
      if (!isExpected(error)) throw error;
      showProblems(area.querySelector(".problem"), error.problems, area);
    }
  });
}

export function forgetTranslationMessages() {
  setText(area.querySelector("#shop-translation-added"), "");
  showProblems(area.querySelector(".problem"), [], area);
}
