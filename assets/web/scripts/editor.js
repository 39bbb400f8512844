// The translator's desk: one draft's messages, sheet by sheet, beside the page that they make.

import { counted, element, setText, sheetTitle } from "./dom.js";
import { save } from "./files.js";
import { MessageRow } from "./message-row.js";
import { Preview } from "./preview.js";
import { ask, Refusal } from "./carrier.js";

const UNSAVED = "This browser’s storage is full or switched off, so a reload would lose your typing. Download the .po.";
const MEND_MARKED = "This sheet cannot be printed until the marked message is mended.";

export const root = document.querySelector("#translate-editor");
const form = root.querySelector("form");
const controls = form.elements;
const preview = new Preview(root, makePreview);
let draft;
let rows = [];
let sheets = [];

const percent = (share) => `${Math.round(share * 100)}%`;
const rowsOf = (sheet) => rows.filter((row) => row.message.sheets.includes(sheet));

async function makePreview({ signal }) {
  const asked = draft;
  const request = {
    ...draft.request,
    paper: controls.paper.value,
    sheet: controls.sheet.value,
    edition: controls.edition.value,
    sample: controls.sample.checked,
  };
  const askFor = (view, stop) => ask("translation/sheet", { ...request, view }, stop);
  const reply = await askFor({ page: preview.page }, signal);
  if (asked !== draft) return;
  if (!reply.failed) await preview.show(reply, signal, askFor);
  for (const row of rows) {
    row.showProblems(reply.problems.filter(({ message }) => message === row.message.source).map(({ text }) => text));
  }
  showCoverage(reply.coverage);
  showFullness(reply);
  if (!reply.failed) return;
  const general = reply.problems.filter(({ message }) => !message);
  throw new Refusal(general.length ? general : [{ text: MEND_MARKED }]);
}

function showCoverage(coverage) {
  for (const input of root.querySelectorAll('[name="sheet"]')) {
    const [done, total] = coverage[input.value] ?? [0, 0];
    const faulty = rowsOf(input.value).filter((row) => row.hasProblems).length;
    const problems = faulty ? `, ${counted(faulty, "problem")}` : "";
    setText(input.parentElement.querySelector("small"), `${done}/${total}${problems}`);
  }
}

function showFullness({ failed, fullness, scale }) {
  const size = scale === 1 ? "full size" : `${percent(scale)} of full size`;
  const meter = root.querySelector("meter");
  meter.parentElement.hidden = controls.sheet.value === "seating-list" || fullness === 0; // these flow on
  meter.value = failed ? 1 : fullness;
  const words = failed ? "The page cannot be printed yet" : `Page ${percent(fullness)} full, type at ${size}`;
  setText(root.querySelector("#translate-fullness"), words);
}

function showSheet() {
  const sheet = controls.sheet.value;
  for (const row of rows) row.root.hidden = !row.message.sheets.includes(sheet);
  root.querySelector("#translate-sample").hidden = !sheets.some(({ name, features }) => name === sheet && features.includes("names"));
}

function showWhetherKept() {
  setText(root.querySelector("#translate-unsaved"), draft.isKept ? "" : UNSAVED);
}

function offerSheets(messages, wanted) {
  const names = [...new Set(messages.flatMap((message) => message.sheets))];
  const order = sheets.map(({ name }) => name);
  const groups = [...order.filter((name) => names.includes(name)), ...names.filter((name) => !order.includes(name))];
  const chosen = groups.includes(wanted) ? wanted : groups[0];
  const labels = groups.map((name) =>
    element(
      "label",
      {},
      element("input", { type: "radio", name: "sheet", value: name, checked: name === chosen }),
      element("span", {}, `${sheetTitle(name)} `, element("small")),
    ),
  );
  root.querySelector("#translate-sheets").replaceChildren(...labels);
}

form.addEventListener("input", ({ target }) => {
  if (target.name === "sheet") showSheet();
  showWhetherKept();
  preview.refresh({ fromFirstPage: target.name === "sheet" });
});

root.querySelector("#translate-download-po").addEventListener("click", async () => {
  try {
    save(await ask("translation/po", draft.request));
  } catch (error) {
    preview.fail(error);
  }
});

// The preview stands English in for a faulty message, which nobody should print unawares.
root.querySelector("#translate-download-pdf").addEventListener("click", async () => {
  await preview.ready();
  const faulty = rowsOf(controls.sheet.value).find((row) => row.hasProblems);
  if (faulty) faulty.focus();
  else await preview.deliver();
});

export function edit(next, opened, choices) {
  const isSameDraft = next === draft;
  const layout = (messages) => JSON.stringify(messages.map(({ source, sheets, notes }) => [source, sheets, notes]));
  [draft, sheets] = [next, choices.sheets];
  // Rebuilding the rows would take the caret away from somebody who is typing.
  if (!isSameDraft || layout(opened.messages) !== layout(rows.map((row) => row.message))) {
    rows = opened.messages.map((message, index) => new MessageRow(message, `message-${index}`, opened, draft));
    root.querySelector(".messages").replaceChildren(...rows.map((row) => row.root));
    offerSheets(opened.messages, isSameDraft ? controls.sheet.value : "");
  }
  if (!isSameDraft) controls.paper.value = choices.paper;
  root.querySelector("h2").replaceChildren(`English into ${opened.name} `, element("i", {}, opened.label));
  showSheet();
  showWhetherKept();
  preview.refresh({ fromFirstPage: !isSameDraft });
}
