// For each sheet that the host has on paper: the parts that have changed since, and a PDF of just their pages.

import { button, element } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { partsToPrintAgain } from "./night/paper.js";
import { tableTitle, titleOfSheet } from "./wording.js";

export class PrintAgain {
  #root;
  #download;
  #shown = "";

  // `download` is given a sheet's name.
  constructor(root, download) {
    this.#root = root;
    this.#download = download;
  }

  show(night, sheets) {
    const lines = sheets.map((made) => [made.sheet, inWords(partsToPrintAgain(night, made), made)]).filter(([, words]) => words);
    if (JSON.stringify(lines) === this.#shown) return;
    this.#shown = JSON.stringify(lines);
    this.#root.replaceChildren(...lines.map(([sheet, words]) => this.#line(sheet, words)));
  }

  #line(sheet, words) {
    const text = element("p", { id: `print-again-${sheet}` }, element("b", {}, titleOfSheet(sheet)), " – ", words);
    return element("div", {}, text, button(say("Download just those pages"), () => this.#download(sheet), { "aria-describedby": text.id }));
  }
}

function inWords(parts, { parts: all, seating }) {
  if (!parts.length) return "";
  if (parts.length > 2 && parts.length === all.length) return say("Every page has changed: print them all again.");
  const lookups = all.filter(({ isSeatingList }) => isSeatingList).length;
  const titleOf = ({ pages, game, table, isSeatingList }) => {
    const page = say("Page {number}", { number: pages[0] + 1 });
    if (isSeatingList) return say("Find your table") + (lookups > 1 ? ` (${page})` : "");
    if (table === undefined) return page;
    return seating.games.length > 1 ? `${say("Game {number}", { number: game + 1 })}, ${tableTitle(table)}` : tableTitle(table);
  };
  // Translators: {tables} is a list, such as "Table 2 · Table 5".
  return say("Print again: {tables}", { tables: parts.map(titleOf).join(" · ") });
}
