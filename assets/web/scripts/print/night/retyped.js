// A key in a long typed list changes one name, so its first page can be shown before the whole list is read again.
// That page is only a glimpse: the roster and the PDF wait for the whole list.

/** @typedef {import("./night.js").Night} Night */
/** @typedef {import("./people.js").Entry} Entry */
/** @typedef {import("./seats.js").Seating} Seating */

const MOST_TABLES = 8; // more than any page has

/**
 * The guest whose line is all that has changed since `before` was seated, or null.
 * @param {Night} before
 * @param {Night} after
 * @param {Seating} seating
 */
export function retypedGuest(before, after, { seated, games }) {
  const isRestSame = /** @type {const} */ (["options", "file", "mix", "held"]).every((part) => before[part] === after[part]);
  const wasLines = before.typed.text.split("\n");
  const lines = after.typed.text.split("\n");
  if (!isRestSame || games.length !== 1 || lines.length !== wasLines.length) return null;
  if (editsAndAnswers(before) !== editsAndAnswers(after)) return null;
  const changed = [...lines.keys()].filter((index) => lines[index] !== wasLines[index]);
  if (changed.length !== 1) return null;
  const [index] = changed;
  const number = seated.findIndex(({ field, place }) => field === "names" && place === `line ${index + 1}`);
  if (number < 0 || seated[number].held || !isJustThatName([seated[number]], wasLines[index])) return null;
  return { number, line: lines[index] };
}

/**
 * Whether the line was read as one name and nothing more.
 * @param {Entry[]} entries
 * @param {string} line
 */
export function isJustThatName(entries, line) {
  return entries.length === 1 && entries[0].standing === "in" && entries[0].name === line.trim();
}

/**
 * The guests at the first tables, as the action takes them, with that one's new name.
 * @param {Seating} seating
 * @param {{ number: number, line: string }} retyped
 */
export function firstTables({ seated, games }, retyped) {
  const nameOf = (/** @type {number} */ number) => (number === retyped.number ? retyped.line : seated[number].name);
  const tables = games[0].slice(0, MOST_TABLES);
  return tables.flatMap(([label, numbers]) => numbers.map((number) => ({ name: nameOf(number), tables: [label] })));
}

/** @param {Night} night */
function editsAndAnswers({ typed }) {
  return JSON.stringify([typed.edits, typed.reading]);
}
