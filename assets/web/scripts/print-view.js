// "Print a sheet".

import { element, offerLanguages, setText, sheetTitle } from "./dom.js";
import { onFile } from "./files.js";
import { Guests } from "./guests.js";
import { Proof } from "./proof.js";
import { Roster } from "./roster.js";
import { ask } from "./server.js";

const FIRST_SHEET = "cards";
const LONG_LIST = 50; // guests; past this, the first page is shown before the others are made

const view = document.querySelector('[data-view="print"]');
const form = view.querySelector("form");
const controls = form.elements;
const chosenFile = view.querySelector("#print-chosen");
const guests = new Guests(controls);
const roster = new Roster(view.querySelector("#print-roster"));
const proof = new Proof(view, makeProof);
let choices;
let hasChosenPaper = false;

function chosenSheet() {
  return choices.sheets.find(({ name }) => name === controls.sheet.value);
}

// Text that is no number goes as it is, for the server to explain.
function numberIn(control) {
  const text = control.value.trim();
  return /^-?\d{1,9}$/.test(text) ? Number(text) : text || null;
}

// What a sheet does not take stays in the form, for when another sheet is chosen.
function options(sheet) {
  const forPlayers = sheet.players && {
    title: controls.title.value,
    date: controls.date.value,
    pennies: numberIn(controls.pennies),
    "table-size": numberIn(controls["table-size"]),
    "seating-list": controls["seating-list"].checked,
    "blank-unprintable": controls["blank-unprintable"].checked,
    fillable: controls.fillable.checked,
  };
  return {
    sheet: sheet.name,
    locale: controls.locale.value,
    edition: controls.edition.value,
    "large-print": sheet.largePrint && controls["large-print"].checked,
    ...forPlayers,
  };
}

async function makeProof({ signal, pause }) {
  const sheet = chosenSheet();
  let list;
  try {
    list = sheet.players ? await guests.read(signal) : undefined;
    const request = { ...options(sheet), guests: list?.guests, ...proof.view };
    if (list?.guests.length > LONG_LIST && request.page === 0) {
      // A refusal can wait for the whole list's, which names everybody at fault.
      const glimpse = await ask("sheet", { ...request, glimpse: true }, signal).catch(() => null);
      if (glimpse) await proof.show(glimpse, signal);
      await pause();
    }
    const reply = await ask("sheet", request, signal);
    await proof.show(reply, signal);
    if (list) roster.show(list, reply.tables);
  } catch (error) {
    signal.throwIfAborted();
    if (list) roster.show(list);
    else roster.hide();
    throw error;
  }
}

function showWhatApplies() {
  const sheet = chosenSheet();
  for (const step of view.querySelectorAll("[data-needs-players]")) step.hidden = !sheet.players;
  view.querySelector("#print-fillable").hidden = !sheet.players;
  view.querySelector("#print-large-print").hidden = !sheet.largePrint;
  const { status } = choices.languages.find(({ tag }) => tag === controls.locale.value);
  setText(view.querySelector("#print-language-status"), status && `About this translation: ${status}`);
}

function offerSheets({ sheets, stamp }) {
  const wanted = controls.sheet?.value;
  const chosen = sheets.some(({ name }) => name === wanted) ? wanted : FIRST_SHEET;
  const hadFocus = document.activeElement.name === "sheet";
  const labels = sheets.map(({ name }) =>
    element(
      "label",
      {},
      element("input", { type: "radio", name: "sheet", value: name, checked: name === chosen }),
      element("img", { loading: "lazy", src: `/_page/thumbnails/${encodeURIComponent(name)}.png?${stamp}`, alt: "" }),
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
  if (!chosenSheet().players) controls.sheet.value = FIRST_SHEET;
  showWhatApplies();
  proof.refresh({ fromFirstPage: true });
}

form.addEventListener("input", ({ target }) => {
  if (target.type === "file") return;
  hasChosenPaper ||= target.name === "paper";
  showWhatApplies();
  proof.refresh({ fromFirstPage: target.name === "sheet" });
});
onFile(controls.list, view, useFile);
chosenFile.querySelector("button").addEventListener("click", () => {
  useFile(null);
  controls.list.focus();
});
view.querySelector("#print-download").addEventListener("click", () => proof.download());

export function open(current) {
  if (current !== choices) {
    choices = current;
    offerSheets(choices);
    offerLanguages(controls.locale, choices.languages);
    if (!hasChosenPaper) controls.paper.value = choices.settings.paper;
  }
  showWhatApplies();
  proof.refresh();
}
