// Release 1 stored a draft's messages in one value, without the English that was translated.
// They stay there until the draft is opened, which takes them into its file.

/** @typedef {import("./draft.js").Edits} Edits */

/** @param {string} id */
export const keyOfFormat1 = (id) => `printables.edits.${id}`;

/**
 * @param {unknown} record
 * @returns {Edits}
 */
export function editsOfFormat1(record) {
  return Object.fromEntries(Object.entries(record ?? {}).map(([source, forms]) => [source, { forms, english: null }]));
}

/**
 * @param {string} id
 * @param {Edits} edits
 */
export function recordsOfFormat1(id, edits) {
  const own = Object.entries(edits).filter(([, { english }]) => !english);
  return own.length ? { [keyOfFormat1(id)]: Object.fromEntries(own.map(([source, { forms }]) => [source, forms])) } : {};
}
