// Has the night's offers read, and takes in each that leaves nothing to ask.

import { ask, Refusal } from "../carriers/carrier.js";
import { mustStillAsk, withStoredList } from "./night/format-1.js";
import { isLikeTheLastList, readAs, weigh } from "./night/lists.js";
import { carriedAnswers, NO_ANSWERS, plainName, withOfferChanged, withOfferTakenBack, withoutOffer } from "./night/offers.js";

const TYPED = "the typed names";

export class Intake {
  waiting = null; // the first offer that needs an answer, with what was `read` and the `question`
  #store;
  #onRefusal;
  #replies = new WeakMap(); // for each source: the answers that it was last read with, and the reply

  // `onRefusal` is given a file's offer and its problems.
  constructor(store, onRefusal) {
    this.#store = store;
    this.#onRefusal = onRefusal;
  }

  // A plain name has its row at once, even while the maker is loading, unless that would put it before earlier ones.
  takePlainNames() {
    for (const offer of this.#store.night.offers) {
      const name = plainName(offer.source.text ?? "");
      if (name && !offer.stored) this.#store.amend((night) => weigh(night, offer, readAs([{ name }])).night);
      else if (offer.id !== this.waiting?.offer.id) return;
    }
  }

  // Offers get no signal: given up for a keystroke, they would only have to be read again.
  async readOffers() {
    const waiting = [];
    for (const { id } of this.#store.night.offers) waiting.push(await this.#take(id));
    this.waiting = waiting.find(Boolean) ?? null;
  }

  // The guests that the Names box would add now. They have ids below 0, and are in no night.
  async beingTyped(signal) {
    const text = this.#store.night.typing;
    if (!text.trim()) return [];
    const name = plainName(text);
    const { entries } = name ? readAs([{ name }]) : await ask("guests", { label: TYPED, text, answers: { "as-is": true } }, signal);
    return entries.filter(({ reason }) => !reason).map((entry, index) => ({ id: -1 - index, name: entry.name, given: entry.tables }));
  }

  // Resolves to what the offer is waiting for, or to null.
  async #take(id) {
    const current = () => this.#store.night.offers.find((offer) => offer.id === id);
    let offer = current();
    if (!offer) return null;
    try {
      const answers = offer.answers ?? (await this.#firstAnswers(offer.source));
      const read = await this.#read(offer.source, answers);
      if (current() !== offer) return null; // the host has undone or answered it meanwhile
      if (!offer.answers) this.#store.amend((night) => withOfferChanged(night, id, { answers }));
      offer = current();
      return this.#weigh(offer, read);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (current() === offer) this.#refuse(offer, error.problems);
      return null;
    }
  }

  #weigh(offer, read) {
    const { night } = this.#store;
    const asksNothing = offer.stored && !mustStillAsk(offer.stored, read.questions, read.entries);
    if (read.questions.length && !asksNothing) return { offer, read, question: read.questions[0] };
    const outcome = offer.stored ? { night: withStoredList(night, offer, read) } : weigh(night, offer, read);
    if (outcome.question) return { offer, read, question: outcome.question };
    this.#store.amend(() => outcome.night);
    return null;
  }

  // Text that is back in the box is read there, and so shows its own problem.
  #refuse(offer, problems) {
    const isTyped = offer.source.text !== undefined && !offer.rereads;
    this.#store.amend((night) => (isTyped ? withOfferTakenBack(night, offer) : withoutOffer(night, offer.id)));
    if (!isTyped) this.#onRefusal(offer, problems);
  }

  // Those about the last list, if this one is like it. Then only what is new is asked about.
  async #firstAnswers(source) {
    const { night } = this.#store;
    if (!night.list || plainName(source.text ?? "")) return NO_ANSWERS;
    const plain = await this.#read(source, NO_ANSWERS);
    const carried = carriedAnswers(night.list, plain.columns);
    if (plain.savedOptions || JSON.stringify(carried) === JSON.stringify(NO_ANSWERS)) return NO_ANSWERS;
    try {
      return isLikeTheLastList(night, await this.#read(source, carried)) ? carried : NO_ANSWERS;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return NO_ANSWERS;
    }
  }

  async #read(source, answers) {
    const name = plainName(source.text ?? "");
    if (name) return { ...readAs([{ name }]), questions: [] };
    const { leaveOut, ...others } = answers;
    const asked = JSON.stringify(answers);
    if (this.#replies.get(source)?.asked !== asked) {
      const fields = { label: source.label || TYPED, text: source.text, file: source.base64, answers: { ...others, "leave-out": leaveOut } };
      this.#replies.set(source, { asked, reply: await ask("guests", fields) });
    }
    return this.#replies.get(source).reply;
  }
}
