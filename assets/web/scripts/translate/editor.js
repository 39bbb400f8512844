// The translator's desk: one draft's messages, sheet by sheet, beside the page that they make.

import { ask, Refusal } from "../carriers/carrier.js";
import { counted, element, setText, sheetTitle } from "../shared/dom.js";
import { offerHandover } from "./handover.js";
import { MessageRow } from "../shared/message-row.js";
import { Preview } from "../shared/preview.js";
import { read, write } from "../shared/storage.js";

const UNSAVED = "This browser’s storage is full or switched off, so a reload would lose your typing. Download the .po.";
const MEND_MARKED = "This sheet cannot be printed until the marked message is mended.";
const PARTLY_ENGLISH = "Part of this sheet is not translated yet, and will print in English. Download it anyway?";
const WEB_PAGES = ["download-page", "maker"];
const CHOSEN = "printables.chosen.";

export const root = document.querySelector("#translate-editor");
const form = root.querySelector("form");
const controls = form.elements;
const preview = new Preview(root, makePreview);
let draft;
let opened;
let choices;
let rows = [];
let isPartlyEnglish = false;
let lastFocused = null;

const percent = (share) => `${Math.round(share * 100)}%`;
const rowsOf = (sheet) => rows.filter((row) => row.message.sheets.includes(sheet));
const takes = (feature) => choices.sheets.find(({ name }) => name === controls.sheet.value)?.features.includes(feature);

function chosen() {
  const [sheet, paper, edition] = ["sheet", "paper", "edition"].map((name) => controls[name].value);
  const largePrint = controls["large-print"].checked && Boolean(takes("large-print"));
  return { sheet, paper, edition, "large-print": largePrint, sample: controls.sample.checked };
}

function choose(values) {
  for (const [name, value] of Object.entries(values)) controls[name][typeof value === "boolean" ? "checked" : "value"] = value;
  showSheet();
  preview.refresh({ fromFirstPage: true });
}

async function makePreview({ signal, pause }) {
  const request = { ...draft.request, ...chosen() };
  const askFor = (view, stop, advice = true) => ask("translation/sheet", { ...request, view, advice }, stop);
  let reply = await askFor({ page: preview.page }, signal, false);
  if (reply.problems.some(({ kind }) => kind === "advice_follows")) {
    preview.fail(showFindings(reply));
    await pause();
    reply = await askFor({ page: preview.page }, signal);
  }
  // A translator has messages, and no files or lines.
  const warnings = reply.warnings?.filter(({ message, option }) => !message && !option.startsWith("shop.")).map((warning) => ({ ...warning, place: "" }));
  if (reply.svg) await preview.show({ ...reply, warnings }, signal, askFor);
  const refusal = showFindings(reply);
  if (reply.failed) throw refusal;
}

function showFindings(reply) {
  const remarks = [...reply.remarks, ...(reply.warnings ?? [])];
  for (const row of rows) {
    const isOwn = ({ message }) => message === row.message.source;
    row.showProblems(reply.problems.filter(isOwn), remarks.filter(isOwn));
  }
  isPartlyEnglish = reply.isPartlyEnglish;
  showProgress(reply.coverage);
  showFullness(reply);
  const general = reply.problems.filter(({ message }) => !message).map(({ text }) => ({ text }));
  return new Refusal(general.length ? general : [{ text: MEND_MARKED }]);
}

function showProgress(coverage) {
  for (const input of root.querySelectorAll('[name="sheet"]')) {
    const [done, total] = coverage[input.value] ?? [0, 0];
    const faulty = rowsOf(input.value).filter((row) => row.hasProblems).length;
    const problems = faulty ? `, ${counted(faulty, "problem")}` : "";
    setText(input.parentElement.querySelector("small"), `${done}/${total}${problems}`);
    if (!input.checked) continue;
    setText(root.querySelector("#translate-progress"), `${sheetTitle(input.value)}: ${done} of ${total}${problems}`);
    root.querySelector(".progress progress").value = done / total;
  }
  draft.note({ done: rows.filter((row) => !row.needsWork).length, total: rows.length });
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
  for (const row of rows) row.root.hidden = !row.message.sheets.includes(sheet);
  root.querySelector("#translate-sample").hidden = !takes("names");
  root.querySelector("#translate-large-print").hidden = !takes("large-print");
  root.classList.toggle("web-page", WEB_PAGES.includes(sheet));
  write(CHOSEN + draft.id, chosen(), "sessionStorage");
}

function offerSheets(messages) {
  const names = new Set(messages.flatMap((message) => message.sheets));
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
}

function reveal(row) {
  if (row.root.hidden) choose({ sheet: row.message.sheets[0] });
  row.focus();
}

function goToNext() {
  const after = rows.findIndex((row) => row.root.contains(lastFocused)) + 1;
  const waiting = [...rows.slice(after), ...rows.slice(0, after)].filter((row) => row.needsWork);
  const next = waiting.find((row) => !row.root.hidden) ?? waiting[0];
  if (next) reveal(next);
  else setText(root.querySelector("#translate-progress"), "Everything is done");
}

root.querySelector(".messages").addEventListener("focusin", ({ target }) => (lastFocused = target));
root.querySelector("#translate-next").addEventListener("click", goToNext);
form.addEventListener("input", ({ target }) => {
  if (target.closest("#translate-sharing")) return;
  if (target.name) showSheet();
  setText(root.querySelector("#translate-unsaved"), draft.isKept ? "" : UNSAVED);
  preview.refresh({ fromFirstPage: target.name === "sheet" });
});

// The preview stands English in for a faulty message, which nobody should print unawares.
root.querySelector("#translate-download-pdf").addEventListener("click", async () => {
  await preview.ready();
  const faulty = rowsOf(controls.sheet.value).find((row) => row.hasProblems);
  if (faulty) faulty.focus();
  else if (!isPartlyEnglish || confirm(PARTLY_ENGLISH)) await preview.deliver();
});

offerHandover(root, {
  draft: () => draft,
  sheets: () => choices.sheets.map(({ name }) => name).filter((name) => rowsOf(name).some((row) => !row.needsWork)),
  faultyRows: () => preview.settled().then(() => rows.filter((row) => row.hasProblems)),
  reveal,
  choose,
  reopen: (reply) => edit(draft, reply, choices),
});

export function refresh() {
  for (const row of rows) row.refresh();
  preview.refresh();
}

export function edit(next, reply, current) {
  const isSameDraft = next === draft;
  const layout = (messages) => JSON.stringify(messages.map((message) => ({ ...message, forms: null })));
  const isSameLayout = isSameDraft && layout(reply.messages) === layout(opened.messages);
  [draft, opened, choices] = [next, reply, current];
  // Rebuilding the rows would take the caret away from somebody who is typing.
  if (isSameLayout) {
    rows.forEach((row, index) => (row.message = opened.messages[index]));
  } else {
    rows = opened.messages.map((message, index) => new MessageRow(message, `message-${index}`, opened, draft));
    root.querySelector(".messages").replaceChildren(...rows.map((row) => row.root));
    offerSheets(opened.messages);
    choose(read(CHOSEN + draft.id, { paper: choices.paper }, "sessionStorage"));
  }
  root.querySelector("h2").replaceChildren(`English into ${opened.name} `, element("i", {}, opened.label));
  const unchecked = "This is model-translated: no person has checked it. When you have, mark it under “Review”.";
  setText(root.querySelector("#translate-status"), opened.isModelTranslated ? unchecked : opened.status && `Status: ${opened.status}.`);
  setText(root.querySelector("#translate-unsaved"), draft.isKept ? "" : UNSAVED);
  refresh();
}
