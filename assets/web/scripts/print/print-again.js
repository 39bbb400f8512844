// For each sheet that the host has on paper: the parts that have changed since, and a PDF of just their pages.

import { button, element } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { cardsToWithdraw, partsToPrintAgain } from "./night/paper.js";
import { someNames, tableTitle, titleOfSheet } from "./wording.js";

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
    const toPrint = (made) => [made.sheet, inWords(partsToPrintAgain(night, made), made), withdrawn(cardsToWithdraw(night, made), made)];
    const lines = sheets.map(toPrint).filter(([, again, away]) => again || away);
    if (JSON.stringify(lines) === this.#shown) return;
    this.#shown = JSON.stringify(lines);
    this.#root.replaceChildren(...lines.map((line) => this.#line(...line)));
  }

  #line(sheet, again, away) {
    const words = [again, away].filter(Boolean).join("\n");
    const text = element("p", { id: `print-again-${sheet}` }, element("b", {}, titleOfSheet(sheet)), " – ", words);
    const download = button(say("Download just those pages"), () => this.#download(sheet), { "aria-describedby": text.id });
    return element("div", {}, text, ...(again ? [download] : []));
  }
}

function cardTitle({ game, table }, hasGames) {
  return hasGames ? `${say("Game {number}", { number: game + 1 })}, ${tableTitle(table)}` : tableTitle(table);
}

function withdrawn(cards, { seating }) {
  const titles = cards.map((card) => cardTitle(card, seating.games.length > 1 || card.game > 0));
  // Translators: {tables} is a list of printed cards, such as "Table 2 · Table 5".
  return titles.length ? say("Take away, since nobody sits there now: {tables}", { tables: someNames(titles) }) : "";
}

function inWords(parts, { parts: all, seating }) {
  if (!parts.length) return "";
  const hasAllChanged = parts.length > 2 && all.every((part) => part.rulesMark || parts.includes(part));
  if (hasAllChanged) return say("Every page has changed: print them all again.");
  const lookups = all.filter(({ isSeatingList }) => isSeatingList).length;
  const titleOf = ({ pages, game, table, rulesMark, isSeatingList }) => {
    const page = say("Page {number}", { number: pages[0] + 1 });
    if (isSeatingList) return say("Find your table") + (lookups > 1 ? ` (${page})` : "");
    if (table === undefined) return page;
    return rulesMark ? `${titleOfSheet("rules")} (${tableTitle(table)})` : cardTitle({ game, table }, seating.games.length > 1);
  };
  // Translators: {tables} is a list, such as "Table 2 · Table 5".
  return say("Print again: {tables}", { tables: parts.map(titleOf).join(" · ") });
}
