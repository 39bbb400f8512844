// What the Print view calls tables and sheets, and how it lists names.

import { sheetTitle } from "../shared/dom.js";
import { translatable } from "../shared/messages.js";
import { say } from "../shared/words.js";

const SHEET_TITLES = new Map([
  // Translators: Under a small picture of that sheet.
  ["rules", translatable("Rules")],
  ["score-sheet", translatable("Score sheet")],
  // Translators: Under a small picture of the half-page score cards.
  ["cards", translatable("Cards")],
  ["strategy", translatable("Strategy")],
  ["standings", translatable("Standings")],
]);

export function titleOfSheet(name) {
  return say(SHEET_TITLES.get(name) ?? sheetTitle(name));
}

export function tableTitle(label) {
  return /^\d+$/.test(label) ? say("Table {table}", { table: label }) : label;
}

// `count` is for when `names` are only the first of them.
export function someNames(names, most = 12, count = names.length) {
  const shown = names.slice(0, most);
  // Translators: Ends a list that is too long to show.
  const rest = count > shown.length ? [say("and {number} more", { number: count - shown.length })] : [];
  return [...shown, ...rest].join(" · ");
}

export function shortened(name, most = 24) {
  const letters = [...name];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : name;
}
