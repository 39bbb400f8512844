// "Shop": the settings and the wording, saved and published.

import { ask, Refusal } from "../carriers/carrier.js";
import { button, counted, element, setText, sheetTitle } from "../shared/dom.js";
import { Preview } from "../shared/preview.js";
import { isExpected } from "../shared/problems.js";
import { ShopEdits } from "./shop-edits.js";
import { ShopFields } from "./shop-fields.js";
import { publish, showFailure } from "./shop-publishing.js";
import { ShopWording } from "./shop-wording.js";

const FIRST_SHEET = "cards";

const view = document.querySelector('[data-view="shop"]');
const part = (name) => view.querySelector(`#shop-${name}`);
const [sheet, edition] = part("shown").querySelectorAll("select");
const edits = new ShopEdits();
const fields = new ShopFields(view.querySelector("form"), edits, onChange);
const wording = new ShopWording(part("wording"), edits);
const preview = new Preview(view, makePreview);
let file;
let isBusy = false;

function placed(error) {
  if (!(error instanceof Refusal)) return error;
  const rest = wording.showProblems(error.problems).map((problem) => fields.placed(problem));
  return new Refusal(rest.length ? rest : [{ text: "Mend the marked sentence." }]);
}

async function makePreview({ signal, pause }) {
  const request = { ...edits.request, sheet: sheet.value, edition: edition.value, locale: fields.scope || "en" };
  const askFor = (wanted, stop) => ask("shop/sheet", { ...request, view: wanted }, stop);
  part("scanned").classList.add("outdated");
  try {
    const reply = await askFor({ page: preview.page }, signal);
    wording.showProblems([]);
    await preview.show(reply, signal, askFor);
    const standIns = `Still unconfirmed stand-ins: ${reply.standIns.join(", ")}. Put the shop’s own addresses there.`;
    setText(part("stand-ins"), reply.standIns.length ? standIns : "");
    await pause();
    showScanned((await ask("shop/scan", request, signal)).codes);
  } catch (error) {
    if (!signal.aborted) part("scanned").replaceChildren();
    throw placed(error);
  }
}

function showScanned(codes) {
  const rows = codes.map(([names, address]) => [names.map(sheetTitle).join(", ") || "Other", address]);
  const lines = rows.length ? rows : [["Nothing", "No code on the first page could be scanned."]];
  part("scanned").replaceChildren(...lines.flatMap(([name, text]) => [element("dt", {}, name), element("dd", {}, text)]));
  part("scanned").classList.remove("outdated");
}

function onChange(refusal = null) {
  fields.show();
  wording.show(sheet.value);
  const state = edits.count ? `${counted(edits.count, "unsaved change")}.` : "Nothing is unsaved.";
  setText(part("saved"), state);
  part("saved").title = file;
  part("discard").hidden = !edits.count;
  if (refusal) preview.fail(refusal);
  else preview.refresh();
}

// Resolves to whether all is saved. `settled` are the keys whose conflicts the user has decided.
async function save(settled = []) {
  const sent = edits.request;
  const bases = Object.fromEntries(Object.entries(edits.bases).filter(([key]) => !settled.includes(key)));
  part("conflict").replaceChildren();
  try {
    edits.take(await ask("shop/save", { ...sent, bases }));
  } catch (error) {
    if (error.problems?.[0].kind !== "changed_on_disk") throw error;
    askAboutConflict(error.problems, settled);
    return false;
  }
  edits.forgetSaved(sent);
  onChange();
  return true;
}

function askAboutConflict(problems, settled) {
  const keys = problems.map(({ values }) => values.key);
  const keepTheirs = () => {
    edits.forget(keys);
    return save(settled);
  };
  const ways = [
    button("Keep what is on disk", guarded(keepTheirs)),
    button("Replace it with mine", guarded(() => save([...settled, ...keys]))),
  ];
  const lines = problems.map(({ values }) => element("div", {}, `${fields.labelOf(values.key)} has changed on disk meanwhile, to “${values.now}”.`));
  part("conflict").replaceChildren(...lines, element("div", { class: "choices" }, ...ways));
  ways[0].focus();
}

// One at a time, with whatever goes wrong shown by its field.
function guarded(work, onFailure = () => {}) {
  return async () => {
    if (isBusy) return;
    isBusy = true;
    try {
      await work();
    } catch (error) {
      if (!isExpected(error)) throw error;
      const scope = error.problems.map((problem) => fields.scopeOf(problem)).find((one) => one !== undefined);
      if (scope !== undefined) fields.turnTo(scope);
      await preview.settled();
      onFailure(error.problems);
      preview.fail(placed(error));
      await preview.ready();
    } finally {
      isBusy = false;
    }
  };
}

part("save").addEventListener("click", guarded(() => save()));
part("publish").addEventListener("click", guarded(async () => (await save()) && publish(), showFailure));
part("discard").addEventListener("click", () => {
  if (!confirm("Discard the unsaved changes?")) return;
  edits.forget();
  part("conflict").replaceChildren();
  onChange();
});
part("shown").addEventListener("input", () => onChange());
part("wording").addEventListener("input", () => onChange());
addEventListener("beforeunload", (event) => edits.isKept || event.preventDefault());

export async function open(choices) {
  const chosen = sheet.value || FIRST_SHEET;
  sheet.replaceChildren(...choices.sheets.map(({ name }) => element("option", { value: name, selected: name === chosen }, sheetTitle(name))));
  try {
    const opened = await ask("shop/open");
    if (!file) guarded(() => publish("state"), showFailure)();
    file = opened.file;
    edits.take(opened);
    fields.offer(choices.languages, opened.sections);
    wording.offer(opened);
    for (const step of view.querySelectorAll("fieldset:disabled")) step.disabled = false;
    onChange();
  } catch (error) {
    preview.fail(error);
  }
}
