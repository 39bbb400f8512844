// "Print a sheet". It draws the night, and has its sheet made.

import { Refusal } from "../carriers/carrier.js";
import { element, offerLanguages, setText } from "../shared/dom.js";
import { save } from "../shared/files.js";
import { Preview } from "../shared/preview.js";
import { sentence } from "../shared/problems.js";
import { languageFor, publication, thumbnailOf } from "../shared/publication.js";
import { say, speak } from "../shared/words.js";
import { DownloadBar } from "./download-bar.js";
import { showFoldValues } from "./folds.js";
import { Intake } from "./intake.js";
import { Keeping } from "./keeping.js";
import { ListControls } from "./list-controls.js";
import { NightStore } from "./night-store.js";
import { whoIsComing } from "./night/guests.js";
import { hasNames, withOption } from "./night/night.js";
import { reachOf } from "./night/reach.js";
import { namesOnTheirWay } from "./night/offers.js";
import { handOut, optionsOnPaper, partsToPrintAgain } from "./night/paper.js";
import { gamesInLists, seatAfresh, withFixedSeats, withMovesMade } from "./night/seats.js";
import { OptionControls } from "./option-controls.js";
import { PrintAgain } from "./print-again.js";
import { canPrint, print } from "./printing.js";
import { Review } from "./review.js";
import { Roster } from "./roster.js";
import { newSeed, SeatNotes } from "./seat-notes.js";
import { SheetRequest } from "./sheet-request.js";
import { shortened, titleOfSheet } from "./wording.js";

const FIRST_SHEET = "cards";
const LONG_LIST = 50; // guests; past this, the first page is shown before the others are made
const MOST_TO_CORRECT = 3; // names that get a button of their own

const view = document.querySelector('[data-view="print"]');
const part = (name) => view.querySelector(`#print-${name}`);
const form = view.querySelector("form");
const controls = form.elements;
const store = new NightStore(() => document.hidden || redraw(), () => keeping.show());
let arriving = null; // a file that the browser is still reading
let choices;
// What the last preview found. `made` is null if the sheet cannot be made. `onPaper` are the other sheets that were handed out.
let shown = { made: null, onPaper: [], seating: { games: [], tableSize: null }, beingTyped: [] };

// How the parts of the view change the night. `change` is a function from the night to the next.
const editor = {
  store,
  draw,
  redraw,
  step(change, control) {
    lists.showRefusal([]);
    store.step(change, control);
    redraw();
  },
  undo() {
    lists.showRefusal([]);
    store.undo();
    redraw();
  },
  focusOn: (id) => roster.focus(id),
  waitingFor: (promise) => (arriving = promise),
};
const options = new OptionControls(form);
const lists = new ListControls(view, editor);
const intake = new Intake(store, (problems) => lists.showRefusal(problems));
const review = new Review(part("review"), editor);
const roster = new Roster(part("roster"), view.querySelector("dialog"), editor);
const seatNotes = new SeatNotes(view, editor);
const keeping = new Keeping(view, editor);
const printAgain = new PrintAgain(part("again"), (sheet) => deliver(save, changedPagesOf(sheet)));
const bar = new DownloadBar(view);
const preview = new Preview(view, makePreview);

function redraw() {
  // Names are no use on a sheet that has no seats.
  if (choices && store.night.offers.some(({ stored }) => !stored) && !takesNames()) store.amend((night) => withOption(night, "sheet", FIRST_SHEET));
  bar.showSaved(null);
  draw();
  if (choices && !view.hidden) preview.refresh({ fromFirstPage: store.night.offers.length > 0 || chosenSheet().name !== shown.made?.sheet });
}

// The shop may have stopped offering what a stored night asks for.
function chosenSheet() {
  return offered(store.night.options.sheet) ?? offered(FIRST_SHEET) ?? choices.sheets[0];
}

function offered(sheet) {
  return choices.sheets.find(({ name }) => name === sheet);
}

function languageOf({ locale = "en" }) {
  return languageFor(locale, choices.languages) ?? choices.languages[0];
}

function takesNames() {
  return chosenSheet().features.includes("names");
}

function draw() {
  const { night } = store;
  const waiting = night.offers.some(({ id }) => id === intake.waiting?.id) ? intake.waiting : null;
  lists.show();
  keeping.show();
  const onTheirWay = namesOnTheirWay(night, waiting?.id);
  roster.show({ ...shown, beingTyped: [...onTheirWay, ...(night.typing ? shown.beingTyped : [])] });
  seatNotes.show(shown);
  review.show(waiting, afterReview);
  part("reading").hidden = night.offers.length === onTheirWay.length || Boolean(waiting);
  printAgain.show(night, [shown.made, ...shown.onPaper].filter(Boolean));
  bar.show(night, shown, Boolean(waiting) && takesNames());
  if (choices) drawOptions(night);
  else options.show(night.options);
  showFoldValues(form);
}

function afterReview() {
  if (store.night.typing || part("roster").hidden) return controls.names.focus();
  roster.focus(null);
  return controls.names.closest("section").scrollIntoView({ block: "start" });
}

function drawOptions(night) {
  const { tag, status, isModelTranslated, paper } = languageOf(night.options);
  const { name, features } = chosenSheet();
  if (!view.hidden) speak(tag).then((hasChanged) => hasChanged && open(choices));
  controls.sheet.value = name;
  controls.locale.value = tag;
  const games = String(gamesInLists(whoIsComing(night).seated));
  options.show({ paper, games, ...night.options });
  if (publication) preview.showPlaceholder(thumbnailOf(name, null, tag));
  for (const holder of form.querySelectorAll("[data-needs]")) holder.hidden = !holder.dataset.needs.split(" ").some((one) => features.includes(one));
  setText(form.querySelector('[data-option="pennies"] legend'), night.options.edition === "giant" ? say("Chips each") : say("Pennies each"));
  setText(part("language-status"), isModelTranslated ? say("This is model-translated, and no person has checked it yet.") : sentence(status));
}

function isWorthSaying({ kind }) {
  if (kind === "roster_shows_it") return false;
  if (kind === "seats_stay") return !store.night.fixed; // the roster says so itself
  // That a translation is behind, or a caption has none, is nothing that the shop's customer can mend.
  return !publication || !["behind", "caption_not_translated"].includes(kind);
}

function withWayOut(problem) {
  const apply = () => editor.step((night) => seatAfresh(night, { seed: newSeed(), dropsGivenTables: true }));
  const names = problem.values?.names?.split("\n") ?? [];
  const atFault = whoIsComing(store.night).seated.filter(({ name }) => names.includes(name)).slice(0, MOST_TO_CORRECT);
  // Translators: A button that opens one guest, to retype their name.
  const corrections = atFault.map(({ id, name }) => ({ value: id, label: say("Correct {name}", { name: shortened(name) }), apply: () => roster.open(id) }));
  const own = (problem.choices ?? []).map((choice) => (choice.option === "tables" ? { ...choice, apply } : choice));
  return { ...problem, choices: [...corrections, ...own] };
}

// A refusal is gathered in `problems`, so that all of them show at once.
async function unlessRefused(promise, problems = []) {
  try {
    return await promise;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    problems.push(...error.problems);
    return null;
  }
}

function requestFor(sheet, chosen, night, beingTyped) {
  const seated = [...whoIsComing(night).seated, ...beingTyped];
  return new SheetRequest(sheet, { ...chosen, locale: languageOf(chosen).tag }, seated, night.fixed?.tableSize, options);
}

async function makePreview(turn) {
  const { signal, pause } = turn;
  if (store.night.offers.length || intake.waiting) {
    await intake.readOffers();
    draw();
  }
  const { night } = store;
  const ofTyping = [];
  const beingTyped = (takesNames() && (await unlessRefused(intake.beingTyped(signal), ofTyping))) || [];
  const request = requestFor(chosenSheet(), night.options, night, beingTyped);
  const problems = [...ofTyping.map((problem) => ({ ...problem, option: "names" })), ...request.problems];
  const { page } = preview;
  if (request.fields.guests.length > LONG_LIST && page === 0 && !problems.length && !request.fields.games) {
    const glimpse = await unlessRefused(request.ask({ glimpse: true }, signal)); // the whole list's refusal names everybody at fault
    if (glimpse) preview.show(glimpse, signal);
    await pause();
  }
  const reply = await unlessRefused(request.ask({ page }, signal), problems);
  const made = reply && request.madeFrom(reply);
  if (made && night === store.night && settleSeats(made.seating)) return makePreview(turn);
  if (!problems.length) preview.show({ ...reply, warnings: reply.warnings.filter(isWorthSaying).map(withWayOut) }, signal, request.ask.bind(request));
  shown = {
    made: problems.length ? null : made,
    onPaper: shown.onPaper.filter(({ sheet }) => sheet !== request.fields.sheet),
    seating: made?.seating ?? request.knownSeating,
    meetings: reply && { pairs: reply.pairsMeetingAgain, most: reply.mostMeetings },
    pages: reply?.pages,
    namesakes: reply?.namesakes,
    takesNames: takesNames(),
    beingTyped,
  };
  draw();
  if (problems.length) throw new Refusal(problems.map(withWayOut));
  shown.onPaper = await otherSheetsOnPaper(night, beingTyped, turn);
  return draw();
}

// Whether the night had to change: the host's moves are made again, and a saved night learns the size of its tables.
function settleSeats(seating) {
  const { night } = store;
  const lacksSize = night.fixed && !night.fixed.tableSize && seating.tableSize && seating.games.length;
  const next = lacksSize ? { ...night, fixed: { ...night.fixed, tableSize: seating.tableSize } } : withMovesMade(night, seating);
  if (next !== night) store.amend(() => next);
  return next !== night;
}

// They must agree with the chosen sheet on where everyone sits.
async function otherSheetsOnPaper(night, beingTyped, { signal, pause }) {
  const others = Object.keys(night.printed).filter((sheet) => offered(sheet) && sheet !== shown.made.sheet);
  if (others.length) await pause();
  const seated = withFixedSeats(night, shown.seating);
  const sheets = [];
  for (const sheet of others) {
    const request = requestFor(offered(sheet), optionsOnPaper(night, sheet), seated, beingTyped);
    const reply = await unlessRefused(request.ask({}, signal));
    if (reply) sheets.push(request.madeFrom(reply));
  }
  return sheets;
}

// The seats are fixed from the moment that the file is asked for, whatever is typed while it is made.
function amendAndDraw(change) {
  store.amend(change);
  draw();
}

function makePdf() {
  const { made } = shown;
  amendAndDraw((night) => handOut(night, made));
  return made.request.ask({ pdf: true });
}

function changedPagesOf(sheet) {
  return () => {
    const made = [shown.made, ...shown.onPaper].find((one) => one.sheet === sheet) ?? shown.made;
    const pages = partsToPrintAgain(store.night, made).flatMap((one) => one.pages);
    amendAndDraw((night) => handOut(night, made));
    roster.focus(null);
    return made.request.ask({ pdf: true, "only-pages": pages });
  };
}

function makeSeating() {
  amendAndDraw((night) => withFixedSeats(night, shown.seating, true));
  return shown.made.request.askForSeating();
}

async function deliver(use, make) {
  await arriving?.catch(() => {}); // its own control says why
  if (takesNames()) lists.addTyping();
  await preview.settled();
  if (intake.waiting && takesNames()) return review.reveal();
  const useAndTell = (file) => {
    use(file);
    bar.showSaved(use === save ? file : null);
  };
  return preview.deliver(useAndTell, make);
}

function offerSheets({ sheets, stamp }) {
  const hadFocus = document.activeElement.name === "sheet";
  const labels = sheets.map(({ name }) =>
    element(
      "label",
      {},
      element("input", { type: "radio", name: "sheet", value: name, checked: name === chosenSheet().name }),
      element("span", {}, element("img", { loading: "lazy", src: thumbnailOf(name, stamp), alt: "" }), titleOfSheet(name)),
    ),
  );
  part("sheets").replaceChildren(...labels);
  if (hadFocus) view.querySelector('[name="sheet"]:checked').focus();
}

// A link that is followed has its say. A reload, or going back, keeps what the host has chosen since.
// What the download page only assumes, such as "usual-paper", changes no night that has players.
function followLink() {
  if (performance.getEntriesByType("navigation")[0]?.type !== "navigate") return;
  const isOffered = (name, value) => !options.has(name) || form.querySelector(`[name="${name}"][value="${CSS.escape(value)}"]`);
  for (const [key, value] of new URLSearchParams(location.search)) {
    const name = hasNames(store.night) ? key : key.replace(/^usual-/, "");
    if (reachOf(name) === "host" && isOffered(name, value)) store.amend((night) => withOption(night, name, value));
  }
}

form.addEventListener("input", ({ target }) => {
  const name = target.name === "day" ? "date" : target.name;
  if (name !== "sheet" && name !== "locale" && !options.has(name)) return;
  const value = target.type === "checkbox" ? target.checked : target.value;
  editor.step((night) => withOption(night, name, value), name);
});
part("download").addEventListener("click", () => deliver(save, makePdf));
part("save").addEventListener("click", () => deliver(save, makeSeating));
part("print").hidden = !canPrint;
part("print").addEventListener("click", () => deliver(print, makePdf));
document.addEventListener("visibilitychange", () => document.hidden || (store.isKeptOnDevice && redraw()));
followLink();
draw();

// Also when the page has changed its language.
export function open(current) {
  const isNew = current !== choices;
  choices = current;
  offerSheets(choices);
  if (isNew) offerLanguages(controls.locale, choices.languages);
  draw();
  preview.refresh();
}
