// A host's night: one plain value, which can be stored as JSON. Each function here gives the next one.
// The roster, the preview, the PDF and the saved file are all derived from it.

/**
 * @typedef {Record<string, string>} Reading The host's answers about how to read a list, by option.
 * @typedef {Record<string, string | boolean>} Options Those that the host has set, as their controls hold them.
 * @typedef {(string | null)[]} Tables One guest's, in each game.
 *
 * @typedef {object} Edit
 * @property {string} [name] The corrected spelling.
 * @property {boolean} [isRemoved]
 * @property {string} [keptDespite] What the list said when the host kept the guest, or brought them back.
 * @property {string[]} [added] The guests who follow this one.
 * @typedef {Record<string, Edit>} Edits By the guests' keys in one list.
 *
 * @typedef {object} Seat
 * @property {string} key
 * @property {string} name
 * @property {Tables} tables
 * @property {Tables} listed What the list said then. If that changes, the host has moved the guest there.
 * @typedef {{ seats: Seat[], isHandedOut: boolean }} Held
 * @typedef {{ game: number, table: string, names: string[] }} Card
 *
 * @typedef {{ text: string, reading: Reading, edits: Edits }} TypedList
 * @typedef {object} FileList
 * @property {string} label
 * @property {string} base64
 * @property {Reading} reading
 * @property {Edits} edits
 * @property {Earlier | null} earlier
 * @typedef {object} Earlier The list whose place it took, until the next seats are handed out.
 * @property {string[]} names
 * @property {boolean} isUpdated Whether the new file is taken as a later version of it.
 * @property {Edits} edits
 * @property {Held | null} held
 *
 * @typedef {object} Step What Undo goes back to.
 * @property {Edits} fileEdits
 * @property {Edits} typedEdits
 * @property {Held | null} held
 * @property {Mix} mix
 * @typedef {{ seed: number, shuffle: boolean, dropsListedTables: boolean }} Mix
 *
 * @typedef {object} Night
 * @property {Options} options
 * @property {FileList | null} file
 * @property {TypedList} typed
 * @property {Mix} mix
 * @property {Held | null} held The seats that stay as they are.
 * @property {Card[] | null} printed The cards that the host has.
 * @property {Step[]} past
 */

/** @typedef {import("./people.js").Person} Person */
/** @typedef {import("./people.js").Field} Field */
/** @typedef {import("./seats.js").Seating} Seating */

import { cardsOf, seatsOf } from "./seats.js";

const MOST_STEPS = 20;
const RESEATING = ["table-size", "shuffle"];

/** @type {Night} */
export const EMPTY = {
  options: {},
  file: null,
  typed: { text: "", reading: {}, edits: {} },
  mix: { seed: 0, shuffle: false, dropsListedTables: false },
  held: null,
  printed: null,
  past: [],
};

/** @param {Night} night */
export function hasNames({ file, typed }) {
  return Boolean(file || typed.text.trim());
}

/**
 * Every option that is set, those of the mix too.
 * @param {Night} night
 * @returns {Options}
 */
export function optionsOf({ options, mix }) {
  return { ...options, shuffle: mix.shuffle, seed: String(mix.seed) };
}

/**
 * Seats that a move has fixed give way to another plan. Seats that were handed out do not.
 * @param {Night} night
 * @param {string} name
 * @param {string | boolean} value
 * @returns {Night}
 */
export function withOption(night, name, value) {
  const held = RESEATING.includes(name) && !night.held?.isHandedOut ? null : night.held;
  if (name === "shuffle") return { ...night, held, mix: { ...night.mix, shuffle: Boolean(value) } };
  return { ...night, held, options: { ...night.options, [name]: value } };
}

/**
 * @param {Night} night
 * @param {Field} field
 * @param {Reading} answers
 * @returns {Night}
 */
export function withAnswers(night, field, answers) {
  const { file, typed } = night;
  const mix = "tables" in answers ? { ...night.mix, dropsListedTables: false } : night.mix;
  if (field === "names") return { ...night, mix, typed: { ...typed, reading: { ...typed.reading, ...answers } } };
  return { ...night, mix, file: file && { ...file, reading: { ...file.reading, ...answers } } };
}

/**
 * @param {Night} night
 * @param {Person} person
 * @param {{ name?: string, added?: string[] }} [change]
 */
export function keep(night, person, change = {}) {
  return withEdit(night, person, { ...change, isRemoved: false, keptDespite: person.said });
}

/**
 * @param {Night} night
 * @param {Person} person
 */
export function remove(night, person) {
  return withEdit(night, person, { isRemoved: true });
}

/**
 * Everyone's seat is fixed too, so that nobody else moves.
 * @param {Night} night
 * @param {Seating} seating
 * @param {{ key: string, game: number, table: string, swapsWith?: string }} wish
 * @returns {Night}
 */
export function move(night, seating, { key, game, table, swapsWith }) {
  const seats = seatsOf(seating, night.held);
  const left = seats.find((seat) => seat.key === key)?.tables[game] ?? null;
  const moved = seats.map((seat) => {
    if (seat.key !== key && seat.key !== swapsWith) return seat;
    const tables = [...seat.tables];
    tables[game] = seat.key === key ? table : left;
    return { ...seat, tables };
  });
  return { ...night, held: { seats: moved, isHandedOut: night.held?.isHandedOut ?? false } };
}

/**
 * @param {Night} night
 * @param {boolean} dropsListedTables Whether the lists' own tables go too.
 * @returns {Night}
 */
export function mixAgain(night, dropsListedTables) {
  const mix = { seed: night.mix.seed + 1, shuffle: true, dropsListedTables: dropsListedTables || night.mix.dropsListedTables };
  return { ...night, mix, held: null };
}

/**
 * The seats have been downloaded, printed or saved. No Undo lets go of them either.
 * @param {Night} night
 * @param {Seating} seating
 * @param {boolean} isOnPaper
 * @returns {Night}
 */
export function handOut(night, seating, isOnPaper) {
  if (!seating.games.length) return night;
  const held = { seats: seatsOf(seating, night.held), isHandedOut: true };
  const steps = [...night.past, stepOf(night)].map((step) => ({ ...step, held, mix: night.mix }));
  const past = steps.slice(0, -1).filter((step, index) => !hasSameEdits(step, steps[index + 1]));
  const printed = isOnPaper || !night.printed ? cardsOf(seating) : night.printed;
  return { ...night, held, past, printed, file: night.file && { ...night.file, earlier: null } };
}

/**
 * Makes the way from one night to the next a step that can be undone.
 * @param {Night} night
 * @param {Night} next
 * @returns {Night}
 */
export function asStep(night, next) {
  const step = stepOf(night);
  if (JSON.stringify(step) === JSON.stringify(stepOf(next))) return next;
  return { ...next, past: [...night.past, step].slice(-MOST_STEPS) };
}

/**
 * What was typed or chosen since stays as it is.
 * @param {Night} night
 * @returns {Night}
 */
export function undo(night) {
  const step = night.past.at(-1);
  if (!step) return night;
  return {
    ...night,
    file: night.file && { ...night.file, edits: step.fileEdits },
    typed: { ...night.typed, edits: step.typedEdits },
    held: step.held,
    mix: step.mix,
    past: night.past.slice(0, -1),
  };
}

/**
 * @param {Night} night
 * @param {Person} person
 * @param {Edit} change
 * @returns {Night}
 */
function withEdit(night, { field, keyInList }, change) {
  const { file, typed } = night;
  const edited = (/** @type {Edits} */ edits) => ({ ...edits, [keyInList]: { ...edits[keyInList], ...change } });
  if (field === "names") return { ...night, typed: { ...typed, edits: edited(typed.edits) } };
  return { ...night, file: file && { ...file, edits: edited(file.edits) } };
}

/**
 * @param {Night} night
 * @returns {Step}
 */
function stepOf({ file, typed, held, mix }) {
  return { fileEdits: file?.edits ?? {}, typedEdits: typed.edits, held, mix };
}

/**
 * @param {Step} one
 * @param {Step} other
 */
function hasSameEdits(one, other) {
  return JSON.stringify([one.fileEdits, one.typedEdits]) === JSON.stringify([other.fileEdits, other.typedEdits]);
}
