// Has the night's offers read, and takes in each that needs no review or has had one.

import { ask, Refusal } from "../carriers/carrier.js";
import { isLikeTheLastList } from "./night/lists.js";
import { carriedAnswers, NO_ANSWERS, oneNameIn, withOfferChanged, withOfferTakenBack, withoutOffer } from "./night/offers.js";
import { entriesOf, readAs } from "./night/proposal.js";
import { takeInOfAnyFormat } from "./night/format-1.js";

const TYPED = "the typed names";

export class Intake {
  waiting = null; // the first offer that needs a review: its `id`, what was `read`, and any `problems` with a later reading
  #store;
  #onRefusal;
  #replies = new WeakMap(); // for each source: the options that it was last read with, and the reply

  // `onRefusal` is given a file's problems.
  constructor(store, onRefusal) {
    this.#store = store;
    this.#onRefusal = onRefusal;
  }

  // Offers get no signal: given up for a keystroke, they would only have to be read again.
  async readOffers() {
    const waiting = [];
    for (const { id } of this.#store.night.offers) waiting.push(await this.#take(id));
    this.waiting = waiting.find(Boolean) ?? null;
  }

  // Returns the guests that the Names box would add now. They have ids below 0, and are in no night.
  async beingTyped(signal) {
    const text = this.#store.night.typing;
    if (!text.trim()) return [];
    const name = oneNameIn(text);
    const read = name ? readAs([{ name }]) : await ask("guests", { label: TYPED, text }, signal);
    const coming = entriesOf(read, { answers: null }).filter(({ reason }) => !reason);
    return coming.map((entry, index) => ({ id: -1 - index, name: entry.name, given: entry.tables }));
  }

  // Resolves to what the review should show, or to null.
  async #take(id) {
    const current = () => this.#store.night.offers.find((offer) => offer.id === id);
    const offer = current();
    if (!offer) return null;
    const shown = this.waiting?.id === id ? this.waiting : null;
    try {
      const answers = offer.answers ?? (await this.#firstAnswers(offer.source));
      const read = await this.#read(offer.source, answers.options);
      if (current()?.answers?.options !== offer.answers?.options || !current()) return this.#take(id); // it has changed meanwhile
      if (!offer.answers) this.#store.amend((night) => withOfferChanged(night, id, { answers }));
      const next = takeInOfAnyFormat(this.#store.night, current(), read);
      if (!next) return { id, read, problems: [] };
      this.#store.amend(() => next);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (shown && current()) return { ...shown, problems: error.problems }; // the host can take that change back
      if (current()) this.#refuse(offer, error.problems);
    }
    return null;
  }

  // Text that is back in the box is read there, and so shows its own problem.
  #refuse(offer, problems) {
    const isTyped = offer.source.text !== undefined && !offer.rereads;
    this.#store.amend((night) => (isTyped ? withOfferTakenBack(night, offer) : withoutOffer(night, offer.id)));
    if (!isTyped) this.#onRefusal(problems);
  }

  // Returns the answers about the last list, if this one is like it. Then only what is new is marked.
  async #firstAnswers(source) {
    const { night } = this.#store;
    if (!night.list) return NO_ANSWERS;
    const plain = await this.#read(source, NO_ANSWERS.options);
    if (plain.savedOptions) return NO_ANSWERS;
    const carried = carriedAnswers(night.list, plain.columns);
    try {
      return isLikeTheLastList(night, await this.#read(source, carried.options), carried) ? carried : NO_ANSWERS;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return NO_ANSWERS;
    }
  }

  async #read(source, options) {
    const asked = JSON.stringify(options);
    if (this.#replies.get(source)?.asked !== asked) {
      const guests = oneNameIn(source.text ?? "") ? [] : this.#store.night.guests;
      const known = [...new Set(guests.flatMap(({ name, listed }) => [name, listed?.name ?? name]))];
      const fields = { label: source.label || TYPED, text: source.text, file: source.base64, options, known };
      this.#replies.set(source, { asked, reply: await ask("guests", fields) });
    }
    return this.#replies.get(source).reply;
  }
}
