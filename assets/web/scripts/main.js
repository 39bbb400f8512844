// Shows the view that the address names, and keeps it in step with the files on disk, if there are any.

import { setText } from "./shared/dom.js";
import * as print from "./print/print-view.js";
import { isExpected, worded } from "./shared/problems.js";
import { ask } from "./carriers/carrier.js";
import { publication } from "./shared/publication.js";
import * as translate from "./translate/translate-view.js";
import { speak } from "./shared/words.js";

const VIEWS = new Map(Object.entries({ print, translate }));
const WATCH_INTERVAL = 1500;

const banner = document.querySelector("#banner");
let choices;
let isInTouch = false;

function showView() {
  if (!choices) return;
  const current = VIEWS.has(location.hash.slice(1)) ? location.hash.slice(1) : "print";
  for (const name of VIEWS.keys()) {
    const link = document.querySelector(`nav [href="#${name}"]`);
    link.hidden &&= name !== current; // the maker shows Translate only to those who come by its link
    link.ariaCurrent = name === current ? "page" : null;
    document.querySelector(`[data-view="${name}"]`).hidden = name !== current;
  }
  showTitle();
  if (current !== "print") speak("en");
  // The Shop view shows a problem with the settings where it can be mended.
  const problems = choices.problems.filter(({ place }) => current !== "shop" || !/\.toml\b/.test(place));
  if (isInTouch) setText(banner, problems.map((problem) => worded(problem)).join("\n"));
  VIEWS.get(current).open(choices);
}

function showTitle() {
  const link = document.querySelector("nav [aria-current]");
  if (link) document.title = `${link.textContent} – Penny Drop Printables`;
}

async function catchUp() {
  try {
    if (isInTouch && (await ask("stamp")).stamp === choices.stamp) return;
    choices = await ask("choices");
    isInTouch = true;
    showView();
  } catch (error) {
    if (!isExpected(error)) throw error;
    isInTouch = false;
    setText(banner, error.message);
  }
}

async function watch() {
  if (!publication) VIEWS.set("shop", await import("./shop/shop-view.js"));
  if (!choices || !document.hidden) await catchUp().catch(reportError);
  if (!publication) setTimeout(watch, WATCH_INTERVAL);
}

addEventListener("hashchange", showView);
addEventListener("language-changed", showTitle);
addEventListener("carrier-back", showView);
addEventListener("carrier-lost", () => (isInTouch = false));
addEventListener("submit", (event) => event.preventDefault());
// A file dropped beside its target would replace the page, and everything typed into it.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
}
document.documentElement.toggleAttribute("data-running", true);
if (!document.documentElement.hasAttribute("data-cannot-run")) watch();
