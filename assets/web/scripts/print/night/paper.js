// What the host has on paper, sheet by sheet, and which parts of it no longer say what the night does.

/** @typedef {import("./night.js").Night} Night */
/** @typedef {import("./night.js").Guest} Guest */
/** @typedef {import("./seats.js").Seating} Seating */

/**
 * @typedef {{ pages: number[], game?: number, table?: string, mark?: string, rulesMark?: string, isSeatingList?: boolean }} Part One table's copy or its rules, or a page of a list.
 * @typedef {{ game: number, table: string, names: string[] }} Card
 *
 * @typedef {object} Made A sheet as the engine would make it now.
 * @property {string} sheet
 * @property {import("./night.js").Options} options
 * @property {string} look Stands for all that its copies have in common.
 * @property {Part[]} parts
 * @property {Guest[]} seated
 * @property {Seating} seating
 *
 * @typedef {object} Printed
 * @property {import("./night.js").Options} options
 * @property {string | null} look Null where only the seats are known, as from a saved seating.
 * @property {string[]} marks Each stands for what one part held.
 */

import { reachOf } from "./reach.js";
import { withFixedSeats } from "./seats.js";

/** @param {string} name */
const isOfOneSheet = (name) => reachOf(name) === "host" || reachOf(name) === "sheet";

/**
 * @param {Night} night
 * @param {Made} made
 * @returns {Night}
 */
export function handOut(night, made) {
  if (!made.parts.length) return night;
  const printed = { options: made.options, look: made.look, marks: marksOf(made) };
  return { ...withFixedSeats(night, made.seating, true), printed: { ...night.printed, [made.sheet]: printed } };
}

/**
 * @param {Night} night
 * @param {Made} made
 * @returns {Part[]}
 */
export function partsToPrintAgain(night, made) {
  const printed = night.printed[made.sheet];
  if (!printed) return [];
  const have = new Set(printed.marks);
  const marks = marksOf(made);
  if (printed.look === null) {
    // Only the seats are known. So a list is taken to follow them, and each of their tables to have its rules.
    const tables = new Set(cardsOnPaper(printed).map(({ table }) => table || "1"));
    const differing = made.parts.filter(({ rulesMark, table = "" }, index) => (rulesMark ? !tables.has(table) : !have.has(marks[index])));
    return differing.every(({ mark }) => mark) ? [] : differing;
  }
  return made.parts.filter(({ rulesMark }, index) => !have.has(marks[index]) || (printed.look !== made.look && !rulesMark));
}

/**
 * Lists the cards on paper whose tables nobody sits at any more.
 * @param {Night} night
 * @param {Made} made
 */
export function cardsToWithdraw(night, made) {
  const printed = night.printed[made.sheet];
  const inUse = new Set(cardsOf(made.seated, made.seating).map(({ game, table }) => `${game} ${table}`));
  return printed ? cardsOnPaper(printed).filter(({ game, table }) => table && !inUse.has(`${game} ${table}`)) : [];
}

/**
 * @param {Printed} printed
 * @returns {{ game: number, table: string }[]}
 */
function cardsOnPaper({ marks }) {
  const cards = marks.filter((mark) => mark.startsWith("[")).map((mark) => JSON.parse(mark));
  return cards.map(([game, table]) => ({ game, table }));
}

/**
 * For a sheet that is on paper, while another is the chosen one.
 * @param {Night} night
 * @param {string} sheet
 * @returns {import("./night.js").Options}
 */
export function optionsOnPaper(night, sheet) {
  const ofNight = Object.entries(night.options).filter(([name]) => !isOfOneSheet(name));
  const ofSheet = Object.entries(night.printed[sheet].options).filter(([name]) => isOfOneSheet(name));
  return { ...Object.fromEntries([...ofNight, ...ofSheet]), sheet };
}

/**
 * @param {import("./night.js").Options} options
 * @param {Card[]} cards
 * @returns {Record<string, Printed>}
 */
export function printedAs(options, cards) {
  const isNumbered = cards.some(({ game, table }) => cards[0].game === game && cards[0].table !== table);
  return { [String(options.sheet ?? "cards")]: { options, look: null, marks: cards.map((card) => markOf(card, isNumbered)) } };
}

/**
 * @param {Guest[]} seated
 * @param {Seating} seating
 * @returns {Card[]}
 */
export function cardsOf(seated, { games }) {
  const names = new Map(seated.map(({ id, name }) => [id, name]));
  return games.flatMap((tables, game) => tables.map(([table, ids]) => ({ game, table, names: ids.map((id) => names.get(id) ?? "") })));
}

/** @param {Made} made */
function marksOf({ parts, seated, seating }) {
  const isNumbered = (seating.games[0]?.length ?? 0) > 1;
  const cards = new Map(cardsOf(seated, seating).map((card) => [`${card.game} ${card.table}`, card]));
  return parts.map(({ mark, rulesMark, game, table }) => {
    if (rulesMark) return `rules ${table} ${rulesMark}`;
    return mark ?? markOf(/** @type {Card} */ (cards.get(`${game} ${table}`)), isNumbered);
  });
}

/**
 * The order of the names is no reason to print a card again.
 * @param {Card} card
 * @param {boolean} isNumbered The only table has no number on its card.
 */
function markOf({ game, table, names }, isNumbered) {
  return JSON.stringify([game, isNumbered ? table : "", ...[...names].sort()]);
}
