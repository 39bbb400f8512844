// What has changed since the seats were handed out, or since the earlier list; and mixing again.

import { setText } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { tableTitle } from "./table-title.js";
import { takenAs, whoCameAndWent } from "./night/lists.js";
import { asStep, mixAgain } from "./night/night.js";
import { cardsOf, cardsToPrintAgain, overruledWishes } from "./night/seats.js";

const MOST_NAMED = 12;

function some(items) {
  const more = items.length - MOST_NAMED;
  // Translators: Ends a list that is too long to show.
  return [...items.slice(0, MOST_NAMED), ...(more > 0 ? [say("and {number} more", { number: more })] : [])].join(" · ");
}

export class LateChanges {
  #view;
  #store;
  #shown = null;

  // `change` takes a function from the night to the next.
  constructor(view, store, change) {
    this.#view = view;
    this.#store = store;
    this.#part("mix").addEventListener("click", () => change((night) => asStep(night, mixAgain(night, this.#isAllListed))));
    this.#part("update button").addEventListener("click", () => change((night) => takenAs(night, !night.file?.earlier?.isUpdated)));
  }

  show(shown = this.#shown) {
    this.#shown = shown;
    const { night } = this.#store;
    const { seated, games } = shown;
    const keys = new Set(night.held?.isHandedOut ? night.held.seats.map(({ key }) => key) : []);
    const isHeld = keys.size > 0 && seated.some(({ key, held }) => held || keys.has(key));
    this.#part("mix").hidden = !seated.length || !(isHeld || games[0]?.length > 1);
    setText(this.#part("held"), isHeld && games.length ? say("These seats now stay as they are, until you mix again.") : "");
    this.#part("held-options").hidden = !isHeld;
    setText(this.#part("again"), [this.#toPrintAgain(night), this.#againstWishes()].filter(Boolean).join("\n"));
    this.#showUpdate(night);
  }

  // Then only letting go of the lists' tables would change anything.
  get #isAllListed() {
    const { seated, games, isSaved } = this.#shown;
    return isSaved || (games.length > 0 && seated.every(({ listed }) => games.every((_, game) => listed[game])));
  }

  #toPrintAgain({ printed }) {
    const cards = cardsToPrintAgain(printed, this.#shown);
    if (!cards.length) return "";
    if (cards.length > 1 && cards.length === cardsOf(this.#shown).length) return say("Every table has changed: print them all again.");
    const inGame = (game) => (this.#shown.games.length > 1 ? `${say("Game {number}", { number: game + 1 })}, ` : "");
    // Translators: {tables} is a list, such as "Table 2 · Table 5".
    return say("Print again: {tables}", { tables: some(cards.map(({ game, table }) => inGame(game) + tableTitle(table))) });
  }

  #againstWishes() {
    const { seated, games } = this.#shown;
    const { together, apart } = overruledWishes(seated, games.length);
    const guests = seated.filter((guest) => together.has(guest.together.toLowerCase()) || apart.has(guest.apart.toLowerCase()));
    const names = some(guests.map(({ name }) => name));
    return names && say("These are not kept together or apart as you asked, since their seats stay: {names}", { names });
  }

  #showUpdate(night) {
    const earlier = night.file?.earlier;
    this.#part("update").hidden = !earlier;
    if (!earlier) return;
    const { came, went } = whoCameAndWent(night, this.#shown.people);
    const lines = [say("This updates the earlier list, so your changes and the seats stay.")];
    // Translators: Guests who are new in an updated list.
    if (came.length) lines.push(say("Now coming: {names}", { names: some(came) }));
    if (went.length) lines.push(say("No longer coming: {names}", { names: some(went) }));
    setText(this.#part("update p"), earlier.isUpdated ? lines.join("\n") : say("This is another list, so it starts afresh."));
    setText(this.#part("update button"), earlier.isUpdated ? say("No, it is another list") : say("No, it updates the earlier one"));
  }

  #part(name) {
    return this.#view.querySelector(`#print-${name}`);
  }
}
