// A night's lists as they are typed on, replaced and removed. Edits go with their guest and their list.

/** @typedef {import("./night.js").Night} Night */
/** @typedef {import("./night.js").Edits} Edits */
/** @typedef {import("./night.js").Reading} Reading */
/** @typedef {import("./people.js").List} List */

import { EMPTY } from "./night.js";
import { isSeated, peopleOf } from "./people.js";

/**
 * @param {Night} night
 * @param {string} text
 * @returns {Night}
 */
export function withText(night, text) {
  const { typed } = night;
  const saidOfText = [typed.edits, typed.reading, ...night.past.map((step) => step.typedEdits)];
  const hasNothingToLose = !night.mix.dropsListedTables && saidOfText.every((said) => !Object.keys(said).length);
  if (hasNothingToLose) return { ...night, typed: { ...typed, text } }; // comparing long texts takes a while
  const isAnother = isAnotherText(typed.text, text);
  const words = new Set(wordsOf(text));
  const lost = new Set(wordsOf(typed.text).filter((word) => !words.has(word)));
  const isStillThere = (/** @type {string} */ key) => {
    const name = wordsOf(key.split("\n")[0]);
    return !isAnother && !name.some((word) => lost.has(word)) && !hasLostANamesake(name, typed.text, text);
  };
  const kept = (/** @type {Edits} */ edits) => Object.fromEntries(Object.entries(edits).filter(([key]) => isStillThere(key)));
  return {
    ...night,
    typed: { text, reading: isAnother ? {} : typed.reading, edits: kept(typed.edits) },
    mix: isAnother && !night.file ? { ...night.mix, dropsListedTables: false } : night.mix,
    past: night.past.map((step) => ({ ...step, typedEdits: kept(step.typedEdits) })),
  };
}

/**
 * It is taken as an update of the earlier list if it has more than half of that one's names.
 * @param {Night} night
 * @param {{ label: string, base64: string, reading: Reading }} chosen
 * @param {List | null} list What the chosen file gives, if it can be read yet.
 * @param {List | null} earlierList
 * @returns {Night}
 */
export function withFile(night, chosen, list, earlierList) {
  const held = night.held?.seats.filter(({ key }) => key.startsWith("list\n")) ?? [];
  const seated = earlierList ? peopleOf(night, { list: earlierList, names: null }).filter(isSeated) : held;
  const listed = earlierList?.entries ?? held;
  const names = new Set(list?.entries.map(({ name }) => name.toLowerCase()));
  const shared = listed.filter(({ name }) => names.has(name.toLowerCase()));
  const earlier = { names: seated.map(({ name }) => name), isUpdated: false, edits: night.file?.edits ?? {}, held: night.held };
  const file = { ...chosen, edits: {}, earlier: listed.length ? earlier : null };
  const mix = listed.length ? night.mix : { ...night.mix, dropsListedTables: false };
  const next = { ...night, file, mix, past: [] };
  if (!list) return { ...next, file: { ...file, earlier: null } };
  return list.saved ? reopened(next, list) : takenAs(next, 2 * shared.length > listed.length);
}

/**
 * The host may overrule that.
 * @param {Night} night
 * @param {boolean} isUpdated
 * @returns {Night}
 */
export function takenAs(night, isUpdated) {
  const { file } = night;
  if (!file?.earlier) return night;
  const earlier = { ...file.earlier, isUpdated };
  if (isUpdated) return { ...night, file: { ...file, earlier, edits: earlier.edits }, held: earlier.held, past: [] };
  const mix = { ...night.mix, dropsListedTables: false };
  return { ...night, file: { ...file, earlier, edits: {} }, held: null, mix, past: [] };
}

/**
 * Its seats stay held, for the update that may be chosen next.
 * @param {Night} night
 * @returns {Night}
 */
export function withoutFile(night) {
  return { ...night, file: null, past: [] };
}

/**
 * @param {Night} night
 * @param {import("./people.js").Person[]} people
 */
export function whoCameAndWent({ file }, people) {
  const before = file?.earlier?.names ?? [];
  const now = people.filter((person) => person.field === "list" && isSeated(person)).map(({ name }) => name);
  return { came: without(now, before), went: without(before, now) };
}

/**
 * The host's answers about columns, for a list that may have the same headings in other places.
 * @param {Reading} reading
 * @param {List} earlier
 * @param {List | null} list Null if it cannot be read without them.
 * @returns {Reading}
 */
export function answersFor(reading, earlier, list) {
  const headings = (list ?? earlier).columns.map(({ heading }) => heading);
  const placeOf = (/** @type {string} */ number) => headings.indexOf(earlier.columns[Number(number) - 1]?.heading || "\n") + 1;
  /** @type {Reading} */
  const carried = {};
  for (const [option, answer] of Object.entries(reading)) {
    if (option === "encoding" || !answer || !headings.some(Boolean)) continue;
    const [, sheet, columns] = /^(.*!|)(.*)$/s.exec(answer) ?? ["", "", ""];
    const numbers = /^[\d+/]+$/.test(columns) ? (columns.match(/\d+/g) ?? []) : [];
    if (numbers.every(placeOf)) carried[option] = numbers.length ? sheet + columns.replace(/\d+/g, (number) => String(placeOf(number))) : answer;
  }
  return carried;
}

/**
 * A saved night brings its options, and its seats have been handed out.
 * @param {Night} night
 * @param {List} list
 * @returns {Night}
 */
function reopened(night, list) {
  const { seed, shuffle, ...saved } = list.saved?.options ?? {};
  const games = String(list.entries.find(isSeated)?.tables.length ?? 1);
  const options = { ...("sheet" in saved ? saved : night.options), games };
  const mix = { ...EMPTY.mix, seed: Number.parseInt(String(seed)) || 0, shuffle: shuffle === true };
  const next = { ...night, options, mix, held: null, file: night.file && { ...night.file, earlier: null } };
  const seated = peopleOf(next, { list, names: null }).filter(isSeated);
  const seats = seated.map(({ key, name, listed }) => ({ key, name, listed, tables: listed }));
  return { ...next, held: { seats, isHandedOut: true }, printed: cardsFor(seats) };
}

/** @param {import("./night.js").Seat[]} seats */
function cardsFor(seats) {
  /** @type {Map<string, import("./night.js").Card>} */
  const cards = new Map();
  for (const { name, tables } of seats) {
    tables.forEach((table, game) => {
      if (!table) return;
      const card = cards.get(`${game} ${table}`) ?? { game, table, names: [] };
      cards.set(`${game} ${table}`, { ...card, names: [...card.names, name].sort() });
    });
  }
  return [...cards.values()];
}

/**
 * Typing changes one line at a time. Another list takes the place of most of them at once.
 * @param {string} before
 * @param {string} after
 */
function isAnotherText(before, after) {
  const linesOf = (/** @type {string} */ text) => text.split("\n").map((line) => line.trim()).filter(Boolean);
  const gone = without(linesOf(before), linesOf(after)).length;
  const come = without(linesOf(after), linesOf(before)).length;
  const words = new Set(wordsOf(after));
  const sharesNoWord = !wordsOf(before).some((word) => words.has(word));
  return sharesNoWord || (gone > 1 && come > 0 && 2 * gone >= linesOf(before).length);
}

/**
 * Namesakes are told apart by their order, so the one who is left would get the other's edits.
 * @param {string[]} name Its words.
 * @param {string} before
 * @param {string} after
 */
function hasLostANamesake(name, before, after) {
  const timesIn = (/** @type {string} */ text) => {
    const lines = text.toLowerCase().split("\n").filter((line) => line.includes(name[0]));
    return lines.filter((line) => wordsOf(line).join() === name.join()).length;
  };
  const times = timesIn(before);
  return times > 1 && timesIn(after) < times;
}

/** @param {string} text */
function wordsOf(text) {
  return text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
}

/**
 * A name that is there twice must be taken away twice.
 * @param {string[]} names
 * @param {string[]} others
 */
function without(names, others) {
  const left = new Map();
  for (const name of others) left.set(name.toLowerCase(), (left.get(name.toLowerCase()) ?? 0) + 1);
  return names.filter((name) => {
    const times = left.get(name.toLowerCase()) ?? 0;
    left.set(name.toLowerCase(), times - 1);
    return times <= 0;
  });
}
