// "Print a sheet".

import { element, offerLanguages, setText, sheetTitle } from "./dom.js";
import { onFile } from "./files.js";
import { Guests } from "./guests.js";
import { Preview } from "./preview.js";
import { canPrint, print } from "./printing.js";
import { publication, thumbnailOf } from "./publication.js";
import { Roster } from "./roster.js";
import { ask, Refusal } from "./carrier.js";

const FIRST_SHEET = "cards";
const LONG_LIST = 50; // guests; past this, the first page is shown before the others are made

const view = document.querySelector('[data-view="print"]');
const form = view.querySelector("form");
const controls = form.elements;
const chosenFile = view.querySelector("#print-chosen");
const guests = new Guests(controls);
const roster = new Roster(view.querySelector("#print-roster"));
const preview = new Preview(view, makePreview);
const linked = new URLSearchParams(location.search); // what a link to this page asks for
let choices;
let hasChosenPaper = false;

function takes(feature) {
  return choices.sheets.find(({ name }) => name === controls.sheet.value).features.includes(feature);
}

function valueOf({ dataset: { option, kind } }) {
  const control = controls[option];
  if (kind === "bool") return control.checked;
  if (kind === "str") return control.value;
  const typed = control.value.normalize("NFKC").trim();
  if (/^-?\d{1,9}$/.test(typed) || !typed) return typed ? Number(typed) : null;
  throw new Refusal([{ text: `“${typed}” is not a whole number. Type one in digits, or leave this empty.`, option }]);
}

// What a sheet does not take stays in the form, for when another sheet is chosen.
function options(problems) {
  const chosen = { sheet: controls.sheet.value, locale: controls.locale.value };
  for (const holder of form.querySelectorAll("[data-option]:not([hidden])")) {
    try {
      chosen[holder.dataset.option] = valueOf(holder);
    } catch (error) {
      gather(problems, error);
    }
  }
  return chosen;
}

function gather(problems, error) {
  if (!(error instanceof Refusal)) throw error;
  problems.push(...error.problems);
}

// A field with a problem is left out and the rest still tried, so that every problem shows at once.
async function makePreview({ signal, pause }) {
  const problems = [];
  const list = takes("names") ? await guests.read(signal).catch((error) => gather(problems, error)) : undefined;
  const request = { ...options(problems), guests: list?.guests };
  const askFor = (view, stop) => ask("sheet", { ...request, view }, stop);
  const { page } = preview;
  if (list?.guests.length > LONG_LIST && page === 0 && !problems.length) {
    // A refusal can wait for the whole list's, which names everybody at fault.
    const glimpse = await askFor({ glimpse: true }, signal).catch(() => null);
    if (glimpse) await preview.show(glimpse, signal);
    await pause();
  }
  const reply = await askFor({ page }, signal).catch((error) => gather(problems, error));
  if (!problems.length) await preview.show(reply, signal, askFor);
  if (list) roster.show(list, reply?.tables);
  else roster.hide();
  if (problems.length) throw new Refusal(problems);
}

function showWhatApplies() {
  if (publication) preview.showPlaceholder(thumbnailOf(controls.sheet.value, null, controls.locale.value));
  for (const part of form.querySelectorAll("[data-needs]")) part.hidden = !part.dataset.needs.split(" ").some(takes);
  const { status } = choices.languages.find(({ tag }) => tag === controls.locale.value);
  setText(view.querySelector("#print-language-status"), status && `About this translation: ${status}`);
}

function offerSheets({ sheets, stamp }) {
  const wanted = controls.sheet?.value ?? linked.get("sheet");
  const chosen = sheets.some(({ name }) => name === wanted) ? wanted : FIRST_SHEET;
  const hadFocus = document.activeElement.name === "sheet";
  const labels = sheets.map(({ name }) =>
    element(
      "label",
      {},
      element("input", { type: "radio", name: "sheet", value: name, checked: name === chosen }),
      element("img", { loading: "lazy", src: thumbnailOf(name, stamp), alt: "" }),
      element("span", {}, sheetTitle(name)),
    ),
  );
  view.querySelector("#print-sheets").replaceChildren(...labels);
  if (hadFocus) view.querySelector('[name="sheet"]:checked').focus();
}

function useFile(file) {
  guests.file = file;
  controls.column.value = controls.encoding.value = "";
  chosenFile.hidden = !file;
  chosenFile.querySelector("bdi").textContent = file?.name ?? "";
  if (!takes("names")) controls.sheet.value = FIRST_SHEET;
  showWhatApplies();
  preview.refresh({ fromFirstPage: true });
}

form.addEventListener("input", ({ target }) => {
  if (target.type === "file") return;
  hasChosenPaper ||= target.name === "paper";
  showWhatApplies();
  preview.refresh({ fromFirstPage: target.name === "sheet" });
});
onFile(controls.list, view, useFile);
chosenFile.querySelector("button").addEventListener("click", () => {
  useFile(null);
  controls.list.focus();
});
view.querySelector("#print-download").addEventListener("click", () => preview.deliver());
const printButton = view.querySelector("#print-print");
printButton.hidden = !canPrint;
printButton.addEventListener("click", () => preview.deliver(print));

function followLink() {
  const locale = linked.get("locale")?.toLowerCase();
  controls.locale.value = choices.languages.find(({ tag }) => tag.toLowerCase() === locale)?.tag ?? "en";
  if (linked.has("edition")) controls.edition.value = linked.get("edition");
}

export function open(current) {
  if (current !== choices) {
    const isFirst = !choices;
    choices = current;
    offerSheets(choices);
    offerLanguages(controls.locale, choices.languages);
    if (!hasChosenPaper) controls.paper.value = choices.paper;
    if (isFirst) followLink();
  }
  showWhatApplies();
  preview.refresh();
}
