// Above the tables: why the seats are as they are, and the ways to let go of them.

import { setText } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { whoIsComing } from "./night/guests.js";
import { isFixedForAnotherSize, lostMoves, seatAfresh } from "./night/seats.js";
import { tableTitle } from "./wording.js";

export class SeatNotes {
  #view;
  #editor;
  #games = 1;

  constructor(view, editor) {
    this.#view = view;
    this.#editor = editor;
    this.#part("mix").addEventListener("click", () => editor.step((night) => seatAfresh(night, { mixes: true, dropsGivenTables: this.#isAllGiven(night) })));
    this.#part("other-size button").addEventListener("click", () => {
      editor.step((night) => seatAfresh(night));
      editor.focusOn(null);
    });
  }

  show({ seating }) {
    const { night } = this.#editor.store;
    const { seated } = whoIsComing(night);
    const { games, tableSize } = seating;
    const isHandedOut = Boolean(night.fixed?.isHandedOut) && seated.some(({ fixed }) => fixed);
    this.#games = games.length;
    this.#part("mix").hidden = !seated.length || !(isHandedOut || games[0]?.length > 1);
    setText(this.#part("held"), isHandedOut && games.length ? say("These seats now stay as they are, until you mix again.") : "");
    this.#part("seats").hidden = !games.length || !seated.length;
    const lost = tableSize && night.fixed ? lostMoves(seated, seating) : [];
    setText(this.#part("lost-moves"), lost.map(whyLost).join("\n"));
    const isForAnotherSize = isFixedForAnotherSize(night, seating);
    this.#part("other-size").hidden = !isForAnotherSize;
    if (!isForAnotherSize) return;
    setText(this.#part("other-size p"), say("These seats were fixed for tables of {number}, and they stay.", { number: night.fixed.tableSize }));
    setText(this.#part("other-size button"), seated.length <= tableSize ? say("Seat everyone at one table") : say("Seat everyone afresh"));
  }

  // Then only letting go of the lists' tables would change anything.
  #isAllGiven(night) {
    const isGiven = ({ given = [] }) => given.slice(0, this.#games).filter(Boolean).length === this.#games;
    return this.#games > 0 && whoIsComing(night).seated.every(isGiven);
  }

  #part(name) {
    return this.#view.querySelector(`#print-${name}`);
  }
}

function whyLost({ guest: { name }, table: label, isGone }) {
  const values = { name, table: tableTitle(label) };
  if (isGone) return say("You moved {name} to {table}, but there is no such table now.", values);
  return say("You moved {name} to {table}, but there is no room there now.", values);
}
