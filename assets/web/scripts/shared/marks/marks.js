// A message as its box shows it. The file has <b> and <i>; the box has ** and *, which read the same in both directions.
// There an asterisk that is to be printed stands between spaces or is \*, and backslashes just before any asterisk are doubled.

const RUN = /(\\*)(\*+)/g;
const MARKED = /(\\*)(\*|<\/?[bi]>)/g;

/**
 * Tags that marks cannot express, such as a stray closing one, stay tags.
 * @param {string} message
 */
export function toBox(message) {
  const withMarks = escaped(message, true);
  return fromBox(withMarks) === message ? withMarks : escaped(message, false);
}

/**
 * A mark that is never closed stays open, so that the translator is told of it.
 * @param {string} text
 */
export function fromBox(text) {
  /** @type {string[]} */
  const open = [];
  return text.replace(RUN, (run, /** @type {string} */ slashes, /** @type {string} */ stars, /** @type {number} */ start) => {
    const isAlone = /^\s*\*\s*$/.test(text.slice(Math.max(start - 1, 0), start + run.length + 1));
    if (isAlone && !open.includes("i")) return run; // as in 2 * 3
    const isEscaped = slashes.length % 2 === 1;
    const literal = "\\".repeat(Math.floor(slashes.length / 2)) + (isEscaped ? "*" : "");
    const nextRun = /(?<!\\)\*+/.exec(text.slice(start + run.length))?.[0].length ?? 0;
    return literal + tagsFor(stars.length - Number(isEscaped), open, nextRun);
  });
}

/**
 * A problem or a note that speaks of tags, for somebody who sees marks.
 * @param {string} text
 */
export function inMarks(text) {
  const hint = /<[bi]> is never closed/.test(text) ? " To print an asterisk, type \\*." : "";
  return text.replace(/<\/?([bi])>/g, (_, letter) => markOf(letter)) + hint;
}

/** @param {string} letter */
function markOf(letter) {
  return letter === "b" ? "**" : "*";
}

/**
 * @param {string} message
 * @param {boolean} withMarks
 */
function escaped(message, withMarks) {
  return message.replace(MARKED, (whole, slashes, piece) => {
    if (piece === "*") return `${slashes}${slashes}\\*`;
    return withMarks ? slashes + slashes + markOf(piece.at(-2)) : whole;
  });
}

/**
 * @param {number} stars
 * @param {string[]} open The letters of the tags that are open, which this changes.
 * @param {number} nextRun The length of the next run of asterisks.
 * @returns {string}
 */
function tagsFor(stars, open, nextRun) {
  if (stars === 4 && !open.length) return ""; // bold with nothing in it
  if (stars > 3) return tagsFor(2, open, 0) + tagsFor(stars - 2, open, nextRun);
  // Of two that open together, the one that closes first is inside.
  const letters = [[], ["i"], ["b"], nextRun === 2 ? ["i", "b"] : ["b", "i"]][stars];
  const closing = open.filter((letter) => letters.includes(letter)).reverse();
  const opening = letters.filter((letter) => !closing.includes(letter));
  open.splice(0, open.length, ...open.filter((letter) => !closing.includes(letter)), ...opening);
  return closing.map((letter) => `</${letter}>`).join("") + opening.map((letter) => `<${letter}>`).join("");
}
