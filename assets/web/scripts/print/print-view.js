// "Print a sheet".

import { ask, Refusal } from "../carriers/carrier.js";
import { element, offerLanguages, setText, sheetTitle } from "../shared/dom.js";
import { save } from "../shared/files.js";
import { Guests } from "./guests.js";
import { Preview } from "../shared/preview.js";
import { canPrint, print } from "./printing.js";
import { sentence } from "../shared/problems.js";
import { linkedLanguage, publication, thumbnailOf } from "../shared/publication.js";
import { Roster } from "./roster.js";
import { isSeated, RosterEdits } from "./roster-edits.js";
import { say, translatable } from "../shared/words.js";

const FIRST_SHEET = "cards";
const SHEET_TITLES = new Map([
  // Translators: Under a small picture of that sheet.
  ["rules", translatable("Rules")],
  ["score-sheet", translatable("Score sheet")],
  // Translators: Under a small picture of the half-page score cards.
  ["cards", translatable("Cards")],
  ["strategy", translatable("Strategy")],
  ["standings", translatable("Standings")],
]);
const RESEATING = ["table-size", "shuffle", "seed"];
const LONG_LIST = 50; // guests; past this, the first page is shown before the others are made

const view = document.querySelector('[data-view="print"]');
const form = view.querySelector("form");
const controls = form.elements;
const keepSeats = controls["keep-seats"];
const edits = new RosterEdits(() => preview.refresh());
const guests = new Guests(view, onListChange, () => edits.keepSeats(null));
const roster = new Roster(view.querySelector("#print-roster"), view.querySelector("dialog"), edits);
const preview = new Preview(view, makePreview);
const linked = new URLSearchParams(location.search); // what a link to this page asks for
let choices;
let hasChosenPaper = false;
let listedGames = 1;
let lastRequest;

function takes(feature) {
  return choices.sheets.find(({ name }) => name === controls.sheet.value).features.includes(feature);
}

function valueOf({ dataset: { option, kind } }) {
  const control = controls[option];
  if (kind === "bool") return control.checked;
  if (kind === "str") return control.value;
  const typed = control.value.normalize("NFKC").trim();
  if (/^-?\d{1,9}$/.test(typed) || !typed) return typed ? Number(typed) : null;
  const text = say("“{typed}” is not a whole number. Type one in digits, or leave this empty.", { typed });
  throw new Refusal([{ text, option }]);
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
  return { ...chosen, games: chosen.games > 1 ? chosen.games : null };
}

function gather(problems, error) {
  if (!(error instanceof Refusal)) throw error;
  const withWayOut = (choice) => (choice.option === "tables" ? { ...choice, apply: seatAfresh } : choice);
  problems.push(...error.problems.map((problem) => ({ ...problem, choices: problem.choices?.map(withWayOut) })));
}

function seatAfresh() {
  edits.keepSeats(null);
  for (const source of guests.sources) source.answer({ tables: "none" });
}

// A saved night brings its number of games with it.
function followListedGames() {
  const counts = guests.sources.map(({ list }) => list.entries.find(isSeated)?.tables.length ?? 1);
  if (listedGames === Math.max(...counts)) return;
  listedGames = Math.max(...counts);
  controls.games.value = listedGames;
  if (listedGames > 1) view.querySelector("#print-night").open = true;
}

async function readPeople(problems, signal) {
  problems.push(...(await guests.read(signal)));
  followListedGames();
  keepSeats.checked = edits.keepsSeats;
  return edits.people(guests.sources);
}

// A field with a problem is left out and the rest still tried, so that every problem shows at once.
async function makePreview({ signal, pause }) {
  const problems = [];
  const people = takes("names") ? await readPeople(problems, signal) : [];
  const chosen = options(problems);
  const seated = people.filter(isSeated).map(({ name, tables, together, apart }) => {
    return { name, tables: tables.slice(0, chosen.games ?? 1), together, apart };
  });
  const request = (lastRequest = { ...chosen, guests: seated });
  const askFor = (view, stop) => ask("sheet", { ...request, view }, stop);
  const { page } = preview;
  if (seated.length > LONG_LIST && page === 0 && !problems.length && !chosen.games) {
    // A refusal can wait for the whole list's, which names everybody at fault.
    const glimpse = await askFor({ glimpse: true }, signal).catch(() => null);
    if (glimpse) await preview.show(glimpse, signal);
    await pause();
  }
  const reply = await askFor({ page }, signal).catch((error) => gather(problems, error));
  if (!problems.length) await preview.show(reply, signal, askFor);
  const notes = guests.sources.flatMap(({ list }) => list.notes);
  const { games = [], room, pairsMeetingAgain } = reply ?? {};
  roster.show({ people, notes, games, room, pairsMeetingAgain });
  view.querySelector("#print-seats").hidden = !games.length;
  if (problems.length) throw new Refusal(problems);
}

function showWhatApplies() {
  if (publication) preview.showPlaceholder(thumbnailOf(controls.sheet.value, null, controls.locale.value));
  for (const part of form.querySelectorAll("[data-needs]")) part.hidden = !part.dataset.needs.split(" ").some(takes);
  const { status, isModelTranslated, paper } = choices.languages.find(({ tag }) => tag === controls.locale.value);
  const about = isModelTranslated ? say("This is model-translated, and no person has checked it yet.") : sentence(status);
  setText(view.querySelector("#print-language-status"), about);
  if (!hasChosenPaper) controls.paper.value = paper;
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
      element("span", {}, say(SHEET_TITLES.get(name) ?? sheetTitle(name))),
    ),
  );
  view.querySelector("#print-sheets").replaceChildren(...labels);
  if (hadFocus) view.querySelector('[name="sheet"]:checked').focus();
}

function onListChange() {
  if (!choices) return;
  if (!takes("names")) controls.sheet.value = FIRST_SHEET;
  showWhatApplies();
  preview.refresh({ fromFirstPage: true });
}

function makeSeating() {
  return ask("seating", lastRequest);
}

function deliver(use) {
  return preview.deliver((file) => {
    use(file);
    roster.notePrinted();
  });
}

form.addEventListener("input", ({ target }) => {
  if (target.type === "file") return;
  hasChosenPaper ||= target.name === "paper";
  roster.forgetPrinted();
  if (target === keepSeats) edits.keepSeats(keepSeats.checked ? roster.seats : null);
  if (RESEATING.includes(target.name)) edits.keepSeats(null);
  showWhatApplies();
  preview.refresh({ fromFirstPage: target.name === "sheet" });
});
view.querySelector("#print-download").addEventListener("click", () => deliver(save));
view.querySelector("#print-save").addEventListener("click", () => preview.deliver(save, makeSeating));
const printButton = view.querySelector("#print-print");
printButton.hidden = !canPrint;
printButton.addEventListener("click", () => deliver(print));

function followLink() {
  controls.locale.value = (linkedLanguage(choices.languages) ?? choices.languages[0]).tag;
  if (linked.has("edition")) controls.edition.value = linked.get("edition");
}

export function open(current) {
  if (current !== choices) {
    const isFirst = !choices;
    choices = current;
    offerSheets(choices);
    offerLanguages(controls.locale, choices.languages);
    if (isFirst) followLink();
  }
  showWhatApplies();
  preview.refresh();
}
