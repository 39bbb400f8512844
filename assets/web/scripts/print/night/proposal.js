// The reader's proposal for a list, with the host's changes to it.

/** @typedef {import("./offers.js").Offer} Offer */
/** @typedef {import("./offers.js").Answers} Answers */
/** @typedef {import("./night.js").Tables} Tables */

/**
 * @typedef {object} Row As the reader gives it.
 * @property {string} name
 * @property {string} [key] What tells its row from the others, where the name does not.
 * @property {string} [email]
 * @property {string} [reason] Why it is left out, if it is.
 * @property {string} [answer]
 * @property {Tables} [tables]
 * @property {string} [together]
 * @property {string} [apart]
 * @property {string[]} [cells] Those that may tell it from a namesake.
 * @property {boolean} [isNoGuest] It is a title, or has no name.
 * @property {boolean} [isExtra] It is a further seat for the guest before it.
 * @property {{ why: string, detail: string, parts: string[], isUnlikely: boolean }} [doubt]
 *
 * @typedef {Row & { id: string, tick?: boolean }} Entry One guest of a row. `tick` is the host's.
 * @typedef {{ text: string, isNo: boolean, isInDoubt: boolean }} AnswerValue
 * @typedef {{ heading: string, doubt?: unknown }} Column
 *
 * @typedef {object} Read The reader's reply.
 * @property {Row[]} entries
 * @property {AnswerValue[]} answers
 * @property {Column[]} columns
 * @property {number[][]} nameColumns
 * @property {{ topic: string }[]} choices Of a sheet, a spelling or the names.
 * @property {unknown[]} doubts About the list as a whole.
 * @property {[string, string][]} spellings Pairs of spellings of one name.
 * @property {Record<string, string | number | boolean> | null} savedOptions Only a saved night has any.
 */

import { translatable } from "../../shared/messages.js";

const NOT_COMING = translatable("marked as not coming");

/**
 * @param {Row[]} entries
 * @returns {Read}
 */
export function readAs(entries) {
  return { entries, answers: [], columns: [], nameColumns: [], choices: [], doubts: [], spellings: [], savedOptions: null };
}

/**
 * Gives a guest for each name of each row. Whoever is left out has no further seats.
 * @param {Read} read
 * @param {Pick<Offer, "answers" | "ticks">} offer
 * @returns {Entry[]}
 */
export function entriesOf(read, { answers, ticks = {} }) {
  const isComing = new Map(read.answers.map((value) => [value.text, meansComing(value, answers)]));
  const corrections = new Map(Object.entries(answers?.corrections ?? {}));
  const leftOut = new Set(answers?.leaveOut);
  const times = new Map();
  /** @type {Entry[]} */
  const entries = [];
  let host = { name: "", written: "", isIn: false };
  for (const row of read.entries) {
    const key = row.key ?? row.name;
    const corrected = row.isExtra ? undefined : corrections.get(key);
    const own = corrected ? { ...row, doubt: undefined, isNoGuest: undefined, reason: row.isNoGuest ? undefined : row.reason } : row;
    const reason = leftOut.has(key) ? NOT_COMING : reasonFor(own, isComing.get(row.answer ?? ""));
    if (row.isExtra && !host.isIn) continue;
    for (const name of corrected ?? [row.isExtra ? host.name + row.name.slice(host.written.length) : row.name]) {
      times.set(key, (times.get(key) ?? 0) + 1);
      const id = `${key}\n${times.get(key)}`;
      entries.push({ ...own, id, key: key === name ? undefined : key, name, reason: row.isExtra ? undefined : reason, tick: ticks[id] });
      if (!row.isExtra) host = { name, written: row.name, isIn: ticks[id] ?? !reason };
    }
  }
  return entries;
}

/**
 * @param {Row} row
 * @param {boolean | undefined} isAnswerComing Undefined in a list with no answers.
 */
function reasonFor({ reason, isNoGuest, doubt }, isAnswerComing) {
  if (isNoGuest) return doubt?.why ?? reason;
  if (isAnswerComing === false) return NOT_COMING;
  if (doubt?.isUnlikely) return doubt.why;
  return isAnswerComing ? undefined : reason;
}

/**
 * @param {AnswerValue} value
 * @param {Answers | null} answers
 */
export function meansComing({ text, isNo }, answers) {
  if (answers?.leaveOut.includes(text)) return false;
  return !isNo || Boolean(answers?.settled.includes(`answer:${text}`));
}

/**
 * @param {Answers} answers
 * @param {string} text
 * @param {boolean} isComing
 * @returns {Answers}
 */
export function withAnswerTicked(answers, text, isComing) {
  const leaveOut = answers.leaveOut.filter((other) => other !== text);
  const settled = answers.settled.filter((other) => other !== `answer:${text}`);
  return isComing ? { ...answers, leaveOut, settled: [...settled, `answer:${text}`] } : { ...answers, leaveOut: [...leaveOut, text], settled };
}

/**
 * @param {AnswerValue} value
 * @param {Answers | null} answers
 */
export function isAnswerInDoubt({ text, isInDoubt }, answers) {
  return isInDoubt && !answers?.leaveOut.includes(text) && !answers?.settled.includes(`answer:${text}`);
}

/**
 * @param {Column} column
 * @param {Answers | null} answers
 */
export function isColumnInDoubt({ heading, doubt }, answers) {
  return Boolean(doubt) && !answers?.settled.includes(`unused:${heading}`);
}

/**
 * Records what the host has seen and let stand, so that a newer list marks only what is new.
 * @param {Answers} answers
 * @param {Read} read
 * @returns {Answers}
 */
export function withDoubtsSettled(answers, read) {
  const values = read.answers.filter((value) => isAnswerInDoubt(value, answers)).map(({ text }) => `answer:${text}`);
  const columns = read.columns.filter((column) => isColumnInDoubt(column, answers)).map(({ heading }) => `unused:${heading}`);
  return { ...answers, settled: [...answers.settled, ...values, ...columns] };
}

/**
 * Says whether the host must see the list whatever the night holds. Plain names and an unchanged seating need no look.
 * @param {Read} read
 */
export function needsALook({ entries, answers, columns, choices, doubts, savedOptions }) {
  const isOurs = Object.keys(savedOptions ?? {}).length > 0; // one with no options may be the host's own table
  const isPlainTable = !columns.length || (isOurs && !answers.length && !columns.some(({ doubt }) => doubt));
  const hasDoubt = entries.some(({ doubt, reason, isNoGuest }) => doubt && (isNoGuest || !reason)) || answers.some(({ isInDoubt }) => isInDoubt);
  return !isPlainTable || hasDoubt || choices.length > 0 || doubts.length > 0;
}
