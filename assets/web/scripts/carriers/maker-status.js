// How far the maker has loaded, or why it has not.

import { setText } from "../shared/dom.js";

const loading = document.querySelector("#maker-loading");
const failure = document.querySelector("#maker-failure");
let prepareRetry = () => {};

// Python starts before the page's other scripts have come. If one never does, browser-check.js has the last word.
const hasGivenUp = () => document.documentElement.hasAttribute("data-cannot-run");

export function showProgress(share, isStart) {
  if (hasGivenUp()) return;
  [loading.hidden, failure.hidden] = [false, true];
  const bar = loading.querySelector("progress");
  if (share < 1) bar.value = share;
  else bar.removeAttribute("value"); // nobody knows how long the rest takes
  const stage = !isStart ? "more" : share < 1 ? "download" : "start";
  const canType = location.hash !== "#translate"; // a draft opens only once the engine runs
  setText(loading.querySelector("span"), canType || !isStart ? loading.dataset[stage] : "Loading. The first time takes a little while.");
}

export function showFailure(cause, beforeRetry) {
  if (hasGivenUp()) return;
  prepareRetry = beforeRetry;
  [loading.hidden, failure.hidden] = [true, false];
  for (const text of failure.querySelectorAll("[data-cause]")) text.hidden = text.dataset.cause !== cause;
}

export function hide() {
  if (hasGivenUp()) return;
  loading.hidden = failure.hidden = true;
}

failure.querySelector(".retry").addEventListener("click", (event) => {
  if (hasGivenUp()) return;
  event.preventDefault(); // it would reload the page, which is only for when these scripts cannot run
  failure.hidden = true;
  prepareRetry();
  dispatchEvent(new Event("carrier-back"));
});
