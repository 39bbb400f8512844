// "Print a sheet". It draws the night, and turns what the host does into the next one.

import { ask, Refusal } from "../carriers/carrier.js";
import { element, offerLanguages, setText, sheetTitle } from "../shared/dom.js";
import { save } from "../shared/files.js";
import { Preview } from "../shared/preview.js";
import { sentence } from "../shared/problems.js";
import { linkedLanguage, publication, thumbnailOf } from "../shared/publication.js";
import { say, translatable } from "../shared/words.js";
import { Guests } from "./guests.js";
import { LateChanges } from "./late-changes.js";
import { NightStore } from "./night-store.js";
import { asStep, EMPTY, handOut, hasNames, mixAgain, optionsOf, withOption } from "./night/night.js";
import { isSeated, peopleOf } from "./night/people.js";
import { firstTables, isJustThatName, retypedGuest } from "./night/retyped.js";
import { guestsFor } from "./night/seats.js";
import { OptionControls } from "./option-controls.js";
import { canPrint, print } from "./printing.js";
import { Roster } from "./roster.js";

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
const LONG_LIST = 50; // guests; past this, the first page is shown before the others are made
const LINKED = ["sheet", "locale", "paper", "edition"]; // what a link may choose, and Clear leaves
const NO_LISTS = { lists: { list: null, names: null }, notes: [], problems: [] };

const view = document.querySelector('[data-view="print"]');
const part = (name) => view.querySelector(`#print-${name}`);
const form = view.querySelector("form");
const controls = form.elements;
const store = new NightStore(() => change((night) => night, { isStored: true }));
const options = new OptionControls(form);
const guests = new Guests(view, store, changeLists);
const roster = new Roster(part("roster"), view.querySelector("dialog"), store, change);
const lateChanges = new LateChanges(view, store, change);
const preview = new Preview(view, makePreview);
let choices;
let shown = null; // what the preview was last made from
let cleared = null; // the night before Clear, until something else is done

// `isShown`: the preview is being made from it already. `isStored`: it came from the storage.
function change(next, { isShown = false, isStored = false, fromFirstPage = false } = {}) {
  if (!isStored) store.set(next(store.night));
  cleared = null;
  draw();
  if (choices && !isShown) preview.refresh({ fromFirstPage });
}

// Names are no use on a sheet that has no seats.
function changeLists(next, how = {}) {
  const withSeats = (night) => (choices && !takes("names", night) ? withOption(night, "sheet", FIRST_SHEET) : night);
  change((night) => withSeats(next(night)), { ...how, fromFirstPage: true });
}

// The shop may have stopped offering what a stored night asks for.
function sheetOf({ options: { sheet } }) {
  const named = (wanted) => choices.sheets.find(({ name }) => name === wanted);
  return named(sheet) ?? named(FIRST_SHEET) ?? choices.sheets[0];
}

function languageOf({ options: { locale } }) {
  return choices.languages.find(({ tag }) => tag === locale) ?? linkedLanguage(choices.languages) ?? choices.languages[0];
}

function takes(feature, night = store.night) {
  return sheetOf(night).features.includes(feature);
}

function draw() {
  const { night } = store;
  guests.show();
  drawKeeping();
  if (!choices) return options.show(optionsOf(night));
  const { tag, status, isModelTranslated, paper } = languageOf(night);
  controls.sheet.value = sheetOf(night).name;
  controls.locale.value = tag;
  options.show({ paper, games: String(shown?.listedGames ?? 1), ...optionsOf(night) });
  if (publication) preview.showPlaceholder(thumbnailOf(sheetOf(night).name, null, tag));
  for (const holder of form.querySelectorAll("[data-needs]")) holder.hidden = !holder.dataset.needs.split(" ").some((one) => takes(one));
  const about = isModelTranslated ? say("This is model-translated, and no person has checked it yet.") : sentence(status);
  return setText(part("language-status"), about);
}

function drawKeeping() {
  const isKept = store.isKeptOnDevice;
  controls["keep-on-device"].checked = isKept;
  let words = isKept ? say("They stay here until you clear them.") : say("They are forgotten when you close this tab.");
  if (!store.isStored) words = say("This browser cannot keep them, so a reload would lose them.");
  setText(part("keeping"), words);
  part("clear").hidden = !hasNames(store.night) && !isKept;
  part("unclear").hidden = !cleared;
}

// That a translation is behind, or a caption has none, is nothing that the shop's customer can mend.
function isForHosts({ kind }) {
  return !publication || !["behind", "caption_not_translated"].includes(kind);
}

function withWayOut(problem) {
  const seatAfresh = () => change((night) => asStep(night, mixAgain(night, true)));
  const choices = problem.choices?.map((choice) => (choice.option === "tables" ? { ...choice, apply: seatAfresh } : choice));
  return { ...problem, choices };
}

// Resolves to whether the first page could be shown from the one line that has changed.
async function glimpseRetyped(signal) {
  if (!shown?.isSound || shown.seated.length <= LONG_LIST || preview.page > 0) return false;
  if (shown.request["seating-list"]) return false; // with that, even the standings have tables, but not on their page
  const retyped = retypedGuest(shown.night, store.night, shown);
  if (!retyped) return false;
  const [read, glimpse] = await Promise.all([
    ask("guests", { label: "the line", text: retyped.line }, signal).catch(() => null),
    askForGlimpse({ ...shown.request, guests: firstTables(shown, retyped) }, signal),
  ]);
  if (!glimpse || !read || !isJustThatName(read.entries, retyped.line)) return false;
  preview.show(glimpse, signal);
  return true;
}

// A refusal can wait for the whole list's, which names everybody at fault.
async function askForGlimpse(request, signal) {
  try {
    return await ask("sheet", { ...request, view: { glimpse: true } }, signal);
  } catch {
    return null;
  }
}

// A field with a problem is left out and the rest still tried, so that every problem shows at once.
async function makePreview({ signal, pause }) {
  const isGlimpsed = await glimpseRetyped(signal);
  if (isGlimpsed) await pause();
  const read = takes("names") ? await guests.read(signal) : { ...NO_LISTS, night: store.night };
  const { night, lists, notes } = read;
  const problems = [...read.problems];
  const people = takes("names", night) ? peopleOf(night, lists) : [];
  const seated = people.filter(isSeated);
  const listedGames = Math.max(seated[0]?.listed.length ?? 1, seated.at(-1)?.listed.length ?? 1);
  const chosen = options.forRequest({ games: String(listedGames), ...optionsOf(night) }, (one) => takes(one, night), problems);
  const request = {
    ...chosen,
    sheet: sheetOf(night).name,
    locale: languageOf(night).tag,
    games: chosen.games > 1 ? chosen.games : null,
    seed: night.mix.seed,
    guests: guestsFor(seated, chosen.games || 1),
  };
  const askFor = (wanted, stop) => ask("sheet", { ...request, view: wanted }, stop);
  const { page } = preview;
  if (!isGlimpsed && seated.length > LONG_LIST && page === 0 && !problems.length && !request.games) {
    const glimpse = await askForGlimpse(request, signal);
    if (glimpse) preview.show(glimpse, signal);
    await pause();
  }
  const reply = await askFor({ page }, signal).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    problems.push(...error.problems.map(withWayOut));
  });
  if (!problems.length) preview.show({ ...reply, warnings: reply.warnings.filter(isForHosts).map(withWayOut) }, signal, askFor);
  const { games = [], room, pairsMeetingAgain, mostMeetings } = reply ?? {};
  if (request.games && !shown?.request.games) part("night").open = true;
  const isSaved = Boolean(lists.list?.saved);
  const isSound = !problems.length;
  shown = { night, request, people, seated, notes, games, room, pairsMeetingAgain, mostMeetings, listedGames, isSaved, isSound };
  roster.show(shown);
  lateChanges.show(shown);
  draw();
  part("seats").hidden = !games.length;
  if (problems.length) throw new Refusal(problems);
}

// The seats are held from the moment that the file is asked for, whatever is typed while it is made.
function holdSeats(isOnPaper) {
  change((night) => handOut(night, shown, isOnPaper), { isShown: true });
  roster.show(shown);
  lateChanges.show();
}

function makePdf() {
  holdSeats(true);
  return ask("sheet", { ...shown.request, view: { pdf: true } });
}

function makeSeating() {
  holdSeats(false);
  return ask("seating", shown.request);
}

async function deliver(use, make) {
  await preview.deliver((file) => {
    use(file);
    part("no-download").hidden = !publication || use !== save;
  }, make);
}

function offerSheets({ sheets, stamp }) {
  const hadFocus = document.activeElement.name === "sheet";
  const labels = sheets.map(({ name }) =>
    element(
      "label",
      {},
      element("input", { type: "radio", name: "sheet", value: name, checked: name === sheetOf(store.night).name }),
      element("img", { loading: "lazy", src: thumbnailOf(name, stamp), alt: "" }),
      element("span", {}, say(SHEET_TITLES.get(name) ?? sheetTitle(name))),
    ),
  );
  part("sheets").replaceChildren(...labels);
  if (hadFocus) view.querySelector('[name="sheet"]:checked').focus();
}

// A reload keeps what the host has chosen since; another link has its own say.
function followLink() {
  if (store.link === location.search) return;
  store.link = location.search;
  const isOffered = (name, value) => !options.has(name) || form.querySelector(`[name="${name}"][value="${CSS.escape(value)}"]`);
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (LINKED.includes(name) && isOffered(name, value)) store.set(withOption(store.night, name, value));
  }
}

form.addEventListener("input", ({ target }) => {
  const { name } = target;
  if (name === "keep-on-device") {
    store.keepOnDevice(target.checked);
    drawKeeping();
  } else if (name === "sheet" || name === "locale" || options.has(name)) {
    const value = target.type === "checkbox" ? target.checked : target.value;
    change((night) => withOption(night, name, value), { fromFirstPage: name === "sheet" });
  }
});
part("clear").addEventListener("click", () => {
  const { night, isKeptOnDevice } = store;
  store.clear();
  guests.dropOffer();
  const kept = Object.entries(night.options).filter(([name]) => LINKED.includes(name));
  change(() => ({ ...EMPTY, options: Object.fromEntries(kept) }), { fromFirstPage: true });
  cleared = { night, isKeptOnDevice };
  drawKeeping();
  controls.names.focus();
});
part("unclear").addEventListener("click", () => {
  const { night, isKeptOnDevice } = cleared;
  store.keepOnDevice(isKeptOnDevice);
  change(() => night);
  controls.names.focus();
});
part("download").addEventListener("click", () => deliver(save, makePdf));
part("save").addEventListener("click", () => deliver(save, makeSeating));
part("print").hidden = !canPrint;
part("print").addEventListener("click", () => deliver(print, makePdf));
addEventListener("beforeunload", (event) => !store.isStored && hasNames(store.night) && event.preventDefault());
followLink();
draw();

export function open(current) {
  if (current !== choices) {
    choices = current;
    offerSheets(choices);
    offerLanguages(controls.locale, choices.languages);
  }
  draw();
  preview.refresh();
}
