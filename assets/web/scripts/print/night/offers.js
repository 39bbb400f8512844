// A list on its way into the night: typed, pasted or chosen, and then the host's answers about it.

/** @typedef {import("./night.js").Night} Night */

/**
 * @typedef {object} Answers What the host has said about a list, which its next version begins with.
 * @property {Record<string, string>} options By their names, as on the command.
 * @property {string[]} leaveOut The answers that mean not coming.
 * @property {string[]} settled The answers that mean coming, and the doubtful columns that stay unused.
 * @property {Record<string, string[]>} corrections The guests that a line means.
 *
 * @typedef {{ label: string, text?: string, base64?: string }} Source
 *
 * @typedef {object} Offer
 * @property {number} id
 * @property {Source} source
 * @property {Answers | null} answers Null until it is known whether those about the last list fit this one.
 * @property {"add" | "replace"} [way] What the host has said that it should do.
 * @property {Record<string, boolean>} [ticks] Those that the host has changed, by the id of an entry.
 * @property {Record<string, number>} [sameAs] Which of several namesakes an entry is: a guest's id, or 0 for none.
 * @property {boolean} [isAccepted] The host has reviewed it.
 * @property {number} [rereads] The id of the list that it reads in another way.
 * @property {import("./format-1.js").Stored} [stored] What an earlier release kept about its guests.
 */

const NAME_WORD = /^\p{L}[\p{L}\p{M}'’.-]{0,30}$/u;
const MOST_WORDS = 5;
const MOST_TYPED = 1e6; // the ids down to this are those of names that are still in the box

/** @type {Answers} */
export const NO_ANSWERS = { options: {}, leaveOut: [], settled: [], corrections: {} };

/**
 * Returns the text if it looks like one name, which the page may show until the reader has judged it.
 * @param {string} text
 */
export function oneNameIn(text) {
  const words = text.trim().split(/ +/);
  const isShort = words.length <= 2 || (words.length <= MOST_WORDS && words.every((word) => /^\p{Lu}/u.test(word)));
  return isShort && words.every((word) => NAME_WORD.test(word)) ? words.join(" ") : null;
}

/**
 * Lists the typed names that the reader has yet to judge, as guests with ids below 0.
 * @param {Night} night
 * @param {number | undefined} reviewedId
 */
export function namesOnTheirWay({ offers }, reviewedId) {
  const waiting = offers.filter(({ id, stored }) => id !== reviewedId && !stored);
  return waiting.flatMap(({ id, source }) => {
    const name = oneNameIn(source.text ?? "");
    return name ? [{ id: -id - MOST_TYPED, name }] : [];
  });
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
