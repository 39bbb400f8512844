// The translator's desk: one draft's messages, sheet by sheet, beside the page that they make.

import { ask, Refusal } from "../carriers/carrier.js";
import { button, counted, element, setText, sheetTitle } from "../shared/dom.js";
import { MessageRow } from "../shared/message-row.js";
import { Preview } from "../shared/preview.js";
import { Handover } from "./handover.js";
import { Readiness } from "./readiness.js";

const UNSAVED = "This browser’s storage is full or switched off, so a reload would lose your typing. Download the .po.";
const MEND_MARKED = "This sheet cannot be printed until the marked message is mended.";
const UNFINISHED = "Part of this sheet is not translated yet, so it will print in English or an earlier wording, or be left out. Download it anyway?";
const WEB_PAGES = ["download-page", "maker"];

export const root = document.querySelector("#translate-editor");
const form = root.querySelector("form");
const controls = form.elements;
const unsaved = root.querySelector("#translate-unsaved"); // it goes beside the box that is being typed in
const preview = new Preview(root, makePreview);
const desk = {
  draft: () => draft,
  sheetsBegun: () => choices.sheets.map(({ name }) => name).filter((name) => draft.opened.sheets.includes(name) && rowsOf(name).some((row) => row.isBegun)),
  textOf: (sheet) => JSON.stringify([choices.stamp, ...rowsOf(sheet).map((row) => row.text)]),
  showAfresh: () => edit(draft, choices),
  reveal,
  choose,
};
const handover = new Handover(root, desk);
const readiness = new Readiness(root, desk);
let draft;
let choices;
let rows = [];
let rowsMade = 0;
let isUnfinished = false;
let lastFocused = null;
let moves = 0; // changes to the form, and presses of “Next to do”

const percent = (share) => `${Math.round(share * 100)}%`;
const rowsOf = (sheet) => rows.filter((row) => row.message.sheets.includes(sheet));
const isWanted = ({ message }) => message.edition !== "giant" || !controls["standard-only"].checked;
const takes = (feature) => choices.sheets.find(({ name }) => name === controls.sheet.value)?.features.includes(feature);

function chosen() {
  const [sheet, paper, edition] = ["sheet", "paper", "edition"].map((name) => controls[name].value);
  const largePrint = controls["large-print"].checked && Boolean(takes("large-print"));
  return { sheet, paper, edition, "large-print": largePrint, sample: controls.sample.checked, "standard-only": controls["standard-only"].checked };
}

function choose(values) {
  for (const [name, value] of Object.entries(values)) controls[name][typeof value === "boolean" ? "checked" : "value"] = value;
  showSheet();
  preview.refresh({ fromFirstPage: true });
}

async function makePreview({ signal, pause }) {
  const asked = draft;
  const request = { ...asked.request, ...chosen() };
  const askFor = (view, stop, advice = true) => ask("translation/sheet", { ...request, view, advice }, stop);
  let reply = await askFor({ page: preview.page }, signal, false);
  if (asked !== draft) return;
  if (reply.problems.some(({ kind }) => kind === "advice_follows")) {
    preview.fail(showFindings(reply));
    await pause();
    reply = await askFor({ page: preview.page }, signal);
    if (asked !== draft) return;
  }
  // A translator has messages, and no files or lines.
  const warnings = reply.warnings?.filter(({ message, option }) => !message && !option.startsWith("shop.")).map((warning) => ({ ...warning, place: "" }));
  if (reply.svg) preview.show({ ...reply, warnings }, signal, askFor);
  const refusal = showFindings(reply);
  if (reply.failed) throw refusal;
}

function showFindings(reply) {
  const remarks = [...reply.remarks, ...(reply.warnings ?? [])];
  for (const row of rows) {
    const isOwn = ({ message }) => message === row.message.source;
    row.showProblems(reply.problems.filter(isOwn), remarks.filter(isOwn));
  }
  isUnfinished = reply.isUnfinished;
  showProgress(reply.coverage);
  showFullness(reply);
  readiness.update(reply.toDo, rows.filter((row) => reply.faulty.includes(row.message.source)));
  const general = reply.problems.filter(({ message }) => !message).map(({ text }) => ({ text }));
  return new Refusal(general.length ? general : [{ text: MEND_MARKED }]);
}

function showProgress(coverage) {
  for (const input of root.querySelectorAll('[name="sheet"]')) {
    const [done, total] = coverage[input.value] ?? [0, 0];
    const faulty = rowsOf(input.value).filter((row) => row.hasProblems).length;
    const doubtful = rowsOf(input.value).filter((row) => row.isToCheck).length;
    const problems = (faulty ? `, ${counted(faulty, "problem")}` : "") + (doubtful ? `, ${doubtful} to check` : "");
    setText(input.parentElement.querySelector("small"), `${done}/${total}${problems}`);
    if (!input.checked) continue;
    setText(root.querySelector("#translate-progress"), `${sheetTitle(input.value)}: ${done} of ${total}${problems}`);
    root.querySelector(".progress progress").value = done / total;
  }
  const wanted = rows.filter(isWanted);
  draft.note("progress", { done: wanted.filter((row) => !row.needsWork).length, total: wanted.length });
}

function showFullness({ failed, fullness, scale }) {
  const size = scale === 1 ? "full size" : `${percent(scale)} of full size`;
  const meter = root.querySelector("meter");
  meter.parentElement.hidden = !failed && (controls.sheet.value === "seating-list" || !fullness); // these flow on
  meter.value = failed ? 1 : (fullness ?? 0);
  const words = failed ? "The page cannot be printed yet" : `Page ${percent(fullness)} full, type at ${size}`;
  setText(root.querySelector("#translate-fullness"), words);
}

function showSheet() {
  const sheet = controls.sheet.value;
  for (const row of rows) row.root.hidden = !row.message.sheets.includes(sheet) || !isWanted(row);
  root.querySelector("#translate-sample").hidden = !takes("names");
  root.querySelector("#translate-large-print").hidden = !takes("large-print");
  root.classList.toggle("web-page", WEB_PAGES.includes(sheet));
  draft.note("chosen", chosen());
}

function offerSheets({ sheets, otherSheets }) {
  const names = new Set(sheets);
  const groups = new Set([...choices.sheets.map(({ name }) => name).filter((name) => names.has(name)), ...names]);
  const labels = [...groups].map((name, index) =>
    element(
      "label",
      {},
      element("input", { type: "radio", name: "sheet", value: name, checked: index === 0 }),
      element("span", {}, `${sheetTitle(name)} `, element("small")),
    ),
  );
  root.querySelector("#translate-sheets").replaceChildren(...labels);
  root.querySelector("#translate-more").hidden = !otherSheets.length;
  root.querySelector("#translate-more .choices").replaceChildren(...otherSheets.map((name) => button(sheetTitle(name), () => handover.addSheet(name))));
}

function reveal(row) {
  if (row.root.hidden) choose({ sheet: row.message.sheets.find((name) => draft.opened.sheets.includes(name)) ?? controls.sheet.value, ...(isWanted(row) ? {} : { "standard-only": false }) });
  row.focus();
}

async function goToNext() {
  const move = ++moves;
  const after = rows.findIndex((row) => row.root.contains(lastFocused)) + 1;
  const waiting = [...rows.slice(after), ...rows.slice(0, after)].filter((row) => row.needsWork && isWanted(row));
  const next = waiting.find((row) => !row.root.hidden) ?? waiting[0];
  if (next) return reveal(next);
  const progress = root.querySelector("#translate-progress");
  const trying = "Trying every edition and paper…";
  setText(progress, trying);
  await preview.settled();
  setText(progress, trying); // a preview that was under way has written there
  const failure = await readiness.firstFailure(({ form }) => form.edition !== "giant" || !controls["standard-only"].checked);
  if (move !== moves) return undefined; // somebody who has typed on is not pulled away
  if (failure) {
    readiness.show(failure);
    await preview.settled();
    return rows.find((row) => row.hasProblems && !row.root.hidden)?.focus();
  }
  const hasMore = draft.opened.otherSheets.length > 0;
  if (hasMore) root.querySelector("#translate-more").open = true;
  return setText(progress, hasMore ? "These sheets are done. You can add another above." : "Everything is done");
}

root.querySelector(".messages").addEventListener("focusin", ({ target }) => (lastFocused = target));
root.querySelector("#translate-next").addEventListener("click", goToNext);
form.addEventListener("input", ({ target }) => {
  if (target.closest("#translate-sharing")) return;
  moves++;
  if (target.name === "standard-only" && target.checked) controls.edition.value = "standard";
  if (target.name === "edition" && target.value === "giant") controls["standard-only"].checked = false;
  if (target.name) showSheet();
  showKeeping();
  readiness.interrupt();
  preview.refresh({ fromFirstPage: target.name === "sheet" });
});

// The preview stands English in for a faulty message, which nobody should print unawares.
root.querySelector("#translate-download-pdf").addEventListener("click", async () => {
  const isReady = await preview.ready();
  const printed = rowsOf(controls.sheet.value).filter(({ message }) => ["", controls.edition.value].includes(message.edition));
  const faulty = printed.find((row) => row.hasProblems);
  if (faulty) reveal(faulty);
  else if (isReady && (!isUnfinished || confirm(UNFINISHED))) await preview.deliver();
});

function showKeeping() {
  const home = (lastFocused?.isConnected && lastFocused.closest(".form")) || root.querySelector("#translate-keeping");
  if (unsaved.parentElement !== home && (!draft.isKept || !unsaved.isConnected)) home.append(unsaved);
  setText(unsaved, draft.isKept ? "" : UNSAVED);
  handover.show();
}

export function refreshBoxes() {
  for (const row of rows) row.refresh();
  showKeeping();
}

export function refresh() {
  refreshBoxes();
  preview.refresh();
}

export function edit(next, current) {
  const { opened } = next;
  const layout = (messages) => JSON.stringify(messages.map((message) => ({ ...message, forms: null, fuzzy: null })));
  const isSameDraft = next === draft;
  const isSameLayout = isSameDraft && root.querySelectorAll('[name="sheet"]').length === opened.sheets.length && layout(opened.messages) === layout(rows.map(({ message }) => message));
  draft = next;
  choices = current;
  if (!isSameDraft) {
    handover.forget();
    readiness.forget();
  }
  if (isSameLayout) {
    rows.forEach((row, index) => (row.message = opened.messages[index]));
  } else {
    makeRows(isSameDraft);
    offerSheets(opened);
    choose({ paper: choices.paper, edition: "standard", "standard-only": false, ...draft.noted("chosen") });
  }
  root.querySelector("h2").replaceChildren(`English into ${opened.name} `, element("i", {}, opened.label));
  const unchecked = "This is model-translated: no person has checked it. When you have, mark it under “Review”.";
  setText(root.querySelector("#translate-status"), opened.isModelTranslated ? unchecked : opened.status && `Status: ${opened.status}.`);
  refresh();
}

// The row in use stays where it is, with its caret and its undo.
function makeRows(isSameDraft) {
  const list = root.querySelector(".messages");
  const inUse = isSameDraft && rows.find((row) => row.root.contains(document.activeElement));
  rows = draft.opened.messages.map((message) => {
    if (message.source !== inUse?.message?.source) return new MessageRow(message, `message-${++rowsMade}`, draft.opened, draft);
    inUse.message = message;
    return inUse;
  });
  const place = rows.indexOf(inUse);
  const roots = rows.map((row) => row.root);
  if (place < 0) return list.replaceChildren(...roots);
  for (const child of [...list.children]) if (child !== inUse.root) child.remove();
  list.prepend(...roots.slice(0, place));
  return list.append(...roots.slice(place + 1));
}
