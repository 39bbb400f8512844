// A translator's draft: the file that it began from, and one value for each message that was typed since.
// Each of those has a key of its own in the storage, so a change to one message never writes another.

/**
 * @typedef {{ po: string, label: string, name: string, started: number, origin?: string }} File
 * @typedef {object} Edit
 * @property {string[]} forms
 * @property {string[] | null} english What was translated. Null in a draft of format 1.
 * @typedef {Record<string, Edit>} Edits By our English.
 * @typedef {{ po: string, replaced: Record<string, Edit | null>, brought: Edits, before?: Record<string, string[] | undefined> }} Undo
 * @typedef {{ file: File, edits: Edits, undo: Undo | null }} Draft
 *
 * @typedef {{ source: string, english: string[], forms: string[] }} Message
 * @typedef {{ po: string, messages: Message[] }} Opened A file, brought up to date by an action.
 * @typedef {Record<string, unknown>} Records As the storage has them, by key.
 */

import { editsOfFormat1, keyOfFormat1, recordsOfFormat1 } from "./format-1.js";

export const FILE_KEY = "printables.draft.";
const EDIT_KEY = "printables.edit.";
const UNDO_KEY = "printables.undo.";

/**
 * @param {unknown} one
 * @param {unknown} other
 */
const isSame = (one, other) => one === other || JSON.stringify(one) === JSON.stringify(other);

/**
 * @param {string} id
 * @param {string} key
 */
export function isKeyOf(id, key) {
  return [FILE_KEY + id, UNDO_KEY + id, keyOfFormat1(id)].includes(key) || key.startsWith(`${EDIT_KEY}${id}.`);
}

/**
 * @param {string} id
 * @param {Records} records
 * @returns {Draft | null}
 */
export function fromRecords(id, records) {
  const file = /** @type {File | undefined} */ (records[FILE_KEY + id]);
  if (!file?.po) return null;
  const edits = editsOfFormat1(records[keyOfFormat1(id)]);
  const start = `${EDIT_KEY}${id}.`;
  for (const [key, edit] of Object.entries(records)) {
    if (key.startsWith(start)) edits[key.slice(start.length)] = /** @type {Edit} */ (edit);
  }
  return { file, edits, undo: /** @type {Undo | undefined} */ (records[UNDO_KEY + id]) ?? null };
}

/**
 * What to write, in order, to get from one draft to the next. Null removes a key.
 * @param {string} id
 * @param {Draft | null} before
 * @param {Draft} after
 * @returns {[string, unknown][]}
 */
export function writesFor(id, before, after) {
  const old = before ? toRecords(id, before) : {};
  const now = toRecords(id, after);
  const changed = [...new Set([...Object.keys(now), ...Object.keys(old)])].filter((key) => !isSame(old[key], now[key]));
  return changed.map((key) => [key, now[key] ?? null]);
}

/**
 * @param {Draft} draft
 * @param {Message} message
 */
export function formsOf(draft, message) {
  return isEdited(draft, message) ? draft.edits[message.source].forms : message.forms;
}

/**
 * @param {Draft} draft
 * @param {Message} message
 */
export function isEdited({ edits }, { source, english }) {
  return Object.hasOwn(edits, source) && isSame(edits[source].english, english);
}

/**
 * @param {Draft} draft
 * @param {Message} message
 * @param {string[]} forms
 * @returns {Draft}
 */
export function withEdit(draft, { source, english }, forms) {
  return { ...draft, edits: { ...draft.edits, [source]: { forms, english } } };
}

/**
 * As the actions take it.
 * @param {Draft} draft
 * @param {Opened} opened
 */
export function requestOf(draft, { po, messages }) {
  const edited = messages.filter((message) => isEdited(draft, message));
  return { po, label: draft.file.label, edits: Object.fromEntries(edited.map((message) => [message.source, formsOf(draft, message)])) };
}

/**
 * Those whose English has changed since. They must go into the file before it is brought up to date, to be marked for review.
 * @param {Draft} draft
 * @param {Opened} opened
 * @returns {Edits}
 */
export function outdatedEdits(draft, { messages }) {
  const current = new Set(messages.filter((message) => isEdited(draft, message)).map(({ source }) => source));
  return Object.fromEntries(Object.entries(draft.edits).filter(([source]) => !current.has(source)));
}

/**
 * @param {Draft} draft
 * @param {string} po
 * @param {Edits} absorbed Those that are in it now. One that was typed over meanwhile stays.
 * @returns {Draft}
 */
export function withFile(draft, po, absorbed = {}) {
  const left = Object.entries(draft.edits).filter(([source, edit]) => !isSame(edit, absorbed[source]));
  return { file: { ...draft.file, po }, edits: Object.fromEntries(left), undo: null };
}

/**
 * Takes what a reviewer has changed, except in a message that was typed in meanwhile.
 * @param {Draft} draft
 * @param {{ draft: Draft, opened: Opened }} sent
 * @param {Opened} reviewed
 * @returns {Draft}
 */
export function withReview(draft, sent, reviewed) {
  const sentForms = new Map(sent.opened.messages.map((message) => [message.source, formsOf(sent.draft, message)]));
  /** @type {Required<Undo>} */
  const undo = { po: draft.file.po, replaced: {}, brought: {}, before: {} };
  for (const { source, english, forms } of reviewed.messages) {
    const isTypedIn = !isSame(draft.edits[source], sent.draft.edits[source]);
    if (isTypedIn || isSame(forms, sentForms.get(source))) continue;
    undo.replaced[source] = draft.edits[source] ?? null;
    undo.before[source] = sentForms.get(source);
    undo.brought[source] = { forms, english };
  }
  return { file: { ...draft.file, po: reviewed.po }, edits: { ...draft.edits, ...undo.brought }, undo };
}

/**
 * What was typed since stays.
 * @param {Draft} draft
 * @returns {Draft}
 */
export function withoutReview(draft) {
  const { undo } = draft;
  if (!undo) return draft;
  const edits = { ...draft.edits };
  for (const [source, earlier] of Object.entries(undo.replaced)) {
    const [now, brought, before] = [edits[source], undo.brought[source], undo.before?.[source]];
    if (isSame(now, brought)) {
      if (earlier) edits[source] = earlier;
      else delete edits[source];
    } else if (now && before) {
      // One plural form may have been typed in since, and another not.
      edits[source] = { ...now, forms: now.forms.map((form, number) => (form === brought.forms[number] ? (before[number] ?? "") : form)) };
    }
  }
  return { file: { ...draft.file, po: undo.po }, edits, undo: null };
}

/**
 * @param {string} id
 * @param {Draft} draft
 */
function toRecords(id, { file, edits, undo }) {
  /** @type {Records} */
  const records = { [FILE_KEY + id]: file };
  for (const [source, edit] of Object.entries(edits)) {
    if (edit.english) records[`${EDIT_KEY}${id}.${source}`] = edit;
  }
  Object.assign(records, recordsOfFormat1(id, edits));
  if (undo) records[UNDO_KEY + id] = undo;
  return records;
}
