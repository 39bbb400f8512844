// Publishing: its progress, and what came of it.

import { ask, Refusal } from "../carriers/carrier.js";
import { counted, element, setText, sheetTitle } from "../shared/dom.js";
import { showProblems } from "../shared/problems.js";

const POLL_INTERVAL = 400;
const STAGES = { making: "Making the downloads…", checking: "Checking the new PDFs…" };

const root = document.querySelector("#shop-publishing");
const part = (name) => root.querySelector(`#shop-${name}`);

// Starts it, or with "state" joins one that is under way. Throws a refusal if it fails.
export async function publish(step = "start") {
  let state = await ask(`publication/${step}`);
  if (!(state.stage in STAGES) && step === "state") return;
  showFailure([]);
  [part("published").hidden, part("progress").hidden] = [true, false];
  try {
    while (state.stage in STAGES) {
      setText(part("stage"), STAGES[state.stage]);
      part("progress").querySelector("progress").value = state.share;
      await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL));
      state = await ask("publication/state");
    }
  } finally {
    part("progress").hidden = true;
  }
  if (state.stage === "failed") throw new Refusal(state.problems);
  showResult(state);
}

export function showFailure(problems) {
  showProblems(part("publish-problem"), problems, root);
}

function showResult({ folder, pdfs, changes, checked, problems, warnings, standIns }) {
  const result = part("published");
  const lists = Object.entries(changes).filter(([, names]) => names.length);
  const verdict = problems.length ? "Mend the problems above before you upload." : `Checked against the print standard: all ${counted(checked, "new or changed PDF")} passed.`;
  setText(result.querySelector("h3"), `Published ${counted(pdfs, "PDF")}`);
  setText(result.querySelector(".summary"), `They are in ${folder}. ${checked || problems.length ? verdict : "No PDF changed."}`);
  result.querySelector(".changes").replaceChildren(
    ...lists.map(([verb, names]) => {
      const list = element("ul", { tabindex: 0, "aria-label": verb }, ...names.map((name) => element("li", {}, name)));
      return element("details", {}, element("summary", {}, `${sheetTitle(verb)}: ${counted(names.length, "file")}`), list);
    }),
  );
  const standing = standIns.length ? [{ text: `These links are still unconfirmed stand-ins: ${standIns.join(", ")}.` }] : [];
  showProblems(result.querySelector(".notes"), [...standing, ...warnings], root);
  showFailure(problems);
  result.hidden = false;
  result.querySelector("h3").focus();
}

part("zip").addEventListener("click", () => element("a", { href: "/_page/publication.zip", download: true }).click());
part("reveal").addEventListener("click", () => ask("publication/reveal").catch((error) => showFailure(error.problems)));
