// "Shop".

import { offerLanguages, setItems, setText } from "./dom.js";
import { save } from "./files.js";
import { Preview } from "./preview.js";
import { ask } from "./carrier.js";

const view = document.querySelector('[data-view="shop"]');
const form = view.querySelector("form");
const controls = form.elements;
const scanned = view.querySelector("#shop-scanned");
const preview = new Preview(view, makePreview);
const edits = {}; // only what was changed here, so that the rest follows the file on disk
let saved = {};

function request() {
  return { edits, locale: controls.locale.value, edition: controls.edition.value };
}

async function makePreview({ signal, pause }) {
  scanned.classList.add("outdated");
  try {
    const askFor = (wanted, stop) => ask("shop/cards", { ...request(), view: wanted }, stop);
    const reply = await askFor({ page: preview.page }, signal);
    await preview.show(reply, signal, askFor);
    const standIns = `Still unconfirmed stand-ins: ${reply.standIns.join(", ")}. Put the shop’s own addresses there.`;
    setText(view.querySelector("#shop-stand-ins"), reply.standIns.length ? standIns : "");
    await pause();
    const { addresses } = await ask("shop/scan", request(), signal);
    setItems(scanned, addresses.length ? addresses : ["Nothing: no code on the first page could be scanned."]);
    scanned.classList.remove("outdated");
  } catch (error) {
    if (!signal.aborted) setItems(scanned, []);
    throw error;
  }
}

async function download(action) {
  if (!(await preview.ready())) return;
  try {
    const file = await ask(action, request());
    save(file);
    if (file.warnings.length) preview.warn(file.warnings);
  } catch (error) {
    preview.fail(error);
  }
}

form.addEventListener("input", ({ target: { name, value } }) => {
  if (value === saved[name]) delete edits[name];
  else if (name in saved) edits[name] = value;
  preview.refresh();
});
view.querySelector("#shop-download-set").addEventListener("click", () => download("shop/set"));
view.querySelector("#shop-download-settings").addEventListener("click", () => download("shop/settings"));

export function open(choices) {
  saved = choices.settings;
  for (const [name, value] of Object.entries(saved)) {
    if (!(name in edits)) controls[name].value = value;
  }
  offerLanguages(controls.locale, choices.languages);
  preview.refresh();
}
