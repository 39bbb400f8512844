// "Shop": the settings and the wording, saved and published.

import { ask, Refusal } from "../carriers/carrier.js";
import { button, counted, element, setText, sheetTitle } from "../shared/dom.js";
import { Lane } from "../shared/lane.js";
import { Preview } from "../shared/preview.js";
import { isExpected } from "../shared/problems.js";
import { ShopEdits } from "./shop-edits.js";
import { ShopFields } from "./shop-fields.js";
import { ShopHistory } from "./shop-history.js";
import { ShopPublishing } from "./shop-publishing.js";
import { forgetTranslationMessages, offerToAddTranslations, showOwnTranslations } from "./shop-translations.js";
import { ShopWording } from "./shop-wording.js";
import { inShopWords, labelOf, learnLanguages } from "./shop-words.js";

const FIRST_SHEET = "cards";
const TRIAL_PAUSE = 600; // ms

const view = document.querySelector('[data-view="shop"]');
const part = (name) => view.querySelector(`#shop-${name}`);
const [sheet, edition] = part("shown").querySelectorAll("select");
const edits = new ShopEdits();
const fields = new ShopFields(view.querySelector("form"), edits, onChange);
const wording = new ShopWording(part("wording"), edits);
const preview = new Preview(view, makePreview);
const trial = new Lane(tryPublishing);
const publishing = new ShopPublishing(edits, onPublished);
const history = new ShopHistory(replaceFiles);
let file;
let pieces = [];
let lastChange = Promise.resolve();

// Where both papers are published, the preview has the language's usual one.
function inPreview() {
  const papers = edits.valueOf("publish.papers");
  return { sheet: sheet.value, edition: edition.value, locale: fields.scope || "en", paper: papers.length === 1 ? papers[0] : null };
}

const chosenPiece = () => pieces.find(({ name }) => name === sheet.value);

function pieceOptions() {
  const inputs = [...part("piece").querySelectorAll("input")].filter(({ name }) => chosenPiece()?.features.includes(name));
  return Object.fromEntries(inputs.map(({ name, value }) => [name, value]));
}

// The insert's own fields bring it into the preview.
function previewPiece() {
  if (!chosenPiece()) sheet.value = pieces[0].name;
  onChange();
}

function placed(error) {
  if (!(error instanceof Refusal)) return error;
  const rest = wording.showProblems(error.problems).map((problem) => fields.placed(inShopWords(problem)));
  return new Refusal(rest.length ? rest : [{ text: "Mend the marked sentence." }]);
}

async function makePreview({ signal, pause }) {
  const request = { ...edits.request, ...inPreview(), ...pieceOptions() };
  const askFor = (wanted, stop) => ask("shop/sheet", { ...request, view: wanted }, stop);
  part("scanned").classList.add("outdated");
  try {
    const reply = await askFor({ page: preview.page }, signal);
    wording.showProblems([]);
    setText(part("signature"), `The foot of the cards will say: ${reply.signature || "no name or address"}`);
    preview.show({ ...reply, warnings: reply.warnings.map(inShopWords) }, signal, askFor);
    await pause();
    const { codes, captions } = await ask("shop/scan", request, signal);
    showScanned(codes);
    fields.showUsualCaptions(captions);
  } catch (error) {
    if (!signal.aborted) part("scanned").replaceChildren();
    throw placed(error);
  }
}

// The preview has one sheet, and an edit may spoil another. So the rest are tried while nobody types.
async function tryPublishing({ signal, pause }) {
  await pause(TRIAL_PAUSE);
  await preview.settled();
  if (!preview.isPrintable || !view.offsetParent) return;
  try {
    await ask("shop/trial", { ...edits.requestToSave(true), ...inPreview() }, signal);
  } catch (error) {
    signal.throwIfAborted();
    preview.fail(placed(error));
  }
}

function showScanned(codes) {
  const rows = codes.map(([names, address]) => [names.map(sheetTitle).join(", ") || "Other", address]);
  const lines = rows.length ? rows : [["Nothing", "The cards have no code that can be scanned."]];
  part("scanned").replaceChildren(...lines.flatMap(([name, text]) => [element("dt", {}, name), element("dd", {}, text)]));
  part("scanned").classList.remove("outdated");
}

function onChange(refusal = null) {
  fields.show();
  wording.show(sheet.value);
  showWhetherSaved();
  part("discard").hidden = !edits.count;
  if (!edits.count) part("conflict").replaceChildren();
  publishing.show();
  if (refusal) preview.fail(refusal);
  else preview.refresh();
  trial.request();
}

function showWhetherSaved() {
  const unsaved = edits.count ? `${counted(edits.count, "unsaved change")}.` : "Nothing is unsaved.";
  setText(part("saved"), publishing.isWaitingForFiles ? "Saving…" : unsaved);
  part("saved").title = file ?? "";
}

// Changes to the shop's files take turns, so that a press during another is neither lost nor mixed with it.
function inTurn(change) {
  const turn = publishing.during(() => lastChange.then(change));
  showWhetherSaved();
  lastChange = turn.catch(() => {}).then(showWhetherSaved);
  return turn;
}

// `settled` are the keys whose conflicts the user has decided.
async function save(thenPublish, settled = []) {
  part("conflict").replaceChildren();
  history.forgetMessage();
  forgetTranslationMessages();
  try {
    await inTurn(async () => {
      const sent = edits.requestToSave(thenPublish);
      const bases = Object.fromEntries(Object.entries(edits.bases).filter(([key]) => !settled.includes(key)));
      edits.take(await ask("shop/save", { ...sent, ...inPreview(), bases }));
      edits.forgetSaved(sent);
      onChange();
      if (thenPublish) await publishing.start();
    });
  } catch (error) {
    if (!isExpected(error)) throw error;
    if (error.problems[0].kind === "changed_on_disk") askAboutConflict(error.problems, thenPublish, settled);
    else await showByField(error.problems);
  }
}

function askAboutConflict(problems, thenPublish, settled) {
  const keys = problems.map(({ values }) => values.key);
  const keepTheirs = () => {
    edits.forget(keys);
    return save(thenPublish, settled);
  };
  const ways = [
    button("Keep what is on disk", keepTheirs),
    button("Replace it with mine", () => save(thenPublish, [...settled, ...keys])),
  ];
  const lines = problems.map(({ values }) => element("div", {}, `${labelOf(values.key)} has changed on disk meanwhile, to “${values.now}”.`));
  part("conflict").replaceChildren(...lines, element("div", { class: "choices" }, ...ways));
  ways[0].focus();
}

async function showByField(problems) {
  const scope = problems.map((problem) => fields.scopeOf(problem)).find((one) => one !== undefined);
  if (scope !== undefined) fields.turnTo(scope);
  await preview.settled();
  preview.fail(placed(new Refusal(problems)));
  await preview.ready();
}

function onPublished(problems) {
  history.refresh();
  // Somebody who has typed on is not pulled away; the rest is said under the button.
  const withFields = problems.filter(({ option, part: key, message }) => message || (key && key === option));
  if (withFields.length && !edits.count) showByField(withFields);
}

async function replaceFiles(action, given) {
  if (edits.count && action === "shop/restore" && !confirm("Discard the unsaved changes, and go back?")) return null;
  return inTurn(async () => {
    const reply = await ask(action, given);
    if (action === "shop/restore") edits.forget();
    await open(await ask("choices"));
    return reply;
  });
}

async function addTranslation(given) {
  const added = await replaceFiles("shop/add-translation", given);
  view.querySelector(`[name="publish.languages"][value="${CSS.escape(added.tag)}"]:not(:checked)`)?.click();
  return added;
}

offerToAddTranslations(addTranslation);
part("save").addEventListener("click", () => save(false));
part("publish").addEventListener("click", () => save(true));
part("discard").addEventListener("click", () => {
  if (!confirm("Discard the unsaved changes?")) return;
  edits.forget();
  onChange();
});
part("shown").addEventListener("input", () => onChange());
part("piece").addEventListener("input", previewPiece);
part("piece").addEventListener("toggle", () => part("piece").open && pieces.length && previewPiece());
part("download-piece").addEventListener("click", () => {
  if (!chosenPiece()) previewPiece();
  preview.deliver();
});
part("wording").addEventListener("input", () => onChange());
addEventListener("beforeunload", (event) => edits.isKept || event.preventDefault());

export async function open(choices) {
  const chosen = sheet.value || FIRST_SHEET;
  pieces = choices.pieces;
  part("piece").hidden = !pieces.length;
  sheet.replaceChildren(...[...choices.sheets, ...pieces].map(({ name }) => element("option", { value: name, selected: name === chosen }, sheetTitle(name))));
  learnLanguages(choices.languages);
  let unreadable = [];
  try {
    const opened = await ask("shop/open");
    file = opened.file;
    edits.take(opened);
    fields.offer(choices, opened);
    wording.offer(opened);
    showOwnTranslations(opened.ownTranslations, (tag) => replaceFiles("shop/remove-translation", { tag }));
    onChange();
    publishing.refresh();
  } catch (error) {
    if (!(error instanceof Refusal)) return preview.fail(error);
    unreadable = error.problems;
    preview.fail(new Refusal([{ text: "There is no preview until the shop’s files can be read." }]));
  }
  for (const step of view.querySelectorAll("fieldset.step")) step.disabled = unreadable.length > 0;
  return history.refresh(unreadable);
}
