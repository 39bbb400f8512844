// A list on its way into the night: typed, pasted or chosen, and then the host's answers about it.

/** @typedef {import("./night.js").Night} Night */

/**
 * @typedef {object} Answers To the reader's questions.
 * @property {Record<string, string>} options By their names, as on the command.
 * @property {string[]} leaveOut
 * @property {string[]} settled
 * @property {Record<string, string[]>} corrections The guests that a line means.
 *
 * @typedef {{ label: string, text?: string, base64?: string }} Source
 *
 * @typedef {object} Offer
 * @property {number} id
 * @property {Source} source
 * @property {Answers | null} answers Null until it is known whether those about the last list fit this one.
 * @property {"add" | "replace"} [way] What the host has said that it should do.
 * @property {number[]} [goneIds] The namesakes who, as the host has said, are not in it.
 * @property {number} [rereads] The id of the list that it reads in another way.
 * @property {import("./format-1.js").Stored} [stored] What an earlier release kept about its guests.
 */

const NAME_WORD = /^\p{L}[\p{L}\p{M}'’.-]{0,30}$/u;
const MOST_WORDS = 5;

/** @type {Answers} */
export const NO_ANSWERS = { options: {}, leaveOut: [], settled: [], corrections: {} };

/**
 * The name, if the text is one that needs no reading: a word or two, or a few with capitals. Or else null.
 * @param {string} text
 */
export function plainName(text) {
  const words = text.trim().split(/ +/);
  const isShort = words.length <= 2 || (words.length <= MOST_WORDS && words.every((word) => /^\p{Lu}/u.test(word)));
  return isShort && words.every((word) => NAME_WORD.test(word)) ? words.join(" ") : null;
}

/**
 * Empties the Names box into the night.
 * @param {Night} night
 * @returns {Night}
 */
export function withTypingOffered(night) {
  const emptied = { ...night, typing: "" };
  return night.typing.trim() ? withOffer(emptied, { source: { label: "", text: night.typing }, answers: null }) : emptied;
}

/**
 * A file takes the place of another that is still waiting.
 * @param {Night} night
 * @param {Omit<Offer, "id">} offer
 * @returns {Night}
 */
export function withOffer(night, offer) {
  const isFile = (/** @type {Omit<Offer, "id">} */ { source }) => source.base64 !== undefined;
  const others = night.offers.filter((other) => !isFile(offer) || !isFile(other) || other.stored);
  return { ...night, offers: [...others, { ...offer, id: night.nextId }], nextId: night.nextId + 1 };
}

/**
 * @param {Night} night
 * @param {number} id
 * @param {Partial<Offer>} change
 * @returns {Night}
 */
export function withOfferChanged(night, id, change) {
  return { ...night, offers: night.offers.map((offer) => (offer.id === id ? { ...offer, ...change } : offer)) };
}

/**
 * @param {Night} night
 * @param {number} id
 * @returns {Night}
 */
export function withoutOffer(night, id) {
  return { ...night, offers: night.offers.filter((offer) => offer.id !== id) };
}

/**
 * Typed text goes back into the Names box, where it can be mended.
 * @param {Night} night
 * @param {Offer} offer
 * @returns {Night}
 */
export function withOfferTakenBack(night, { id, source, rereads }) {
  const lines = [rereads ? "" : source.text?.trimEnd(), night.typing];
  return { ...withoutOffer(night, id), typing: lines.filter(Boolean).join("\n") };
}

/**
 * @param {Answers} answers
 * @param {Partial<Answers>} more
 * @returns {Answers}
 */
export function joined(answers, { options = {}, leaveOut = [], settled = [], corrections = {} }) {
  return {
    options: { ...answers.options, ...options },
    leaveOut: [...answers.leaveOut, ...leaveOut],
    settled: [...answers.settled, ...settled],
    corrections: { ...answers.corrections, ...corrections },
  };
}

/**
 * The answers about one list, for another that may have the same headings in other places.
 * @param {import("./lists.js").List} list
 * @param {{ heading: string }[]} columns Of the other.
 * @returns {Answers}
 */
export function carriedAnswers({ answers, columns: earlier }, columns) {
  const headings = columns.map(({ heading }) => heading);
  const placeOf = (/** @type {string} */ number) => {
    const heading = earlier[Number(number) - 1]?.heading;
    return heading && headings.length ? headings.indexOf(heading) + 1 : Number(number);
  };
  /** @type {Record<string, string>} */
  const options = {};
  for (const [option, answer] of Object.entries(answers.options)) {
    const [, opening, numbers] = /^((?:.*!)?(?:split:)?)([\d+/]+)$/s.exec(answer) ?? ["", answer, ""];
    const isThere = (numbers.match(/\d+/g) ?? []).every(placeOf);
    if (isThere && option !== "encoding") options[option] = opening + numbers.replace(/\d+/g, (number) => String(placeOf(number)));
  }
  return { ...answers, options };
}
