// Marks a message for the translators' file. It is given to `say` later, so its English must be written out in the call.

/** @param {string} english */
export function translatable(english) {
  return english;
}
