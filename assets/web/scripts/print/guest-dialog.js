// One guest: correcting their name, moving them, removing them, or adding a plus-one.

import { element, setText } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { keep, move, remove } from "./night/night.js";
import { nextPlusOne } from "./night/people.js";
import { newTableLabel } from "./night/seats.js";
import { tableTitle } from "./table-title.js";

export class GuestDialog {
  #dialog;
  #controls;
  #person;
  #shown;
  #moves = []; // for each option of the select: the table, and whom to swap with

  // `edit` takes a function from the night to the next.
  constructor(dialog, edit) {
    const form = dialog.querySelector("form");
    this.#dialog = dialog;
    this.#controls = form.elements;
    form.addEventListener("submit", ({ submitter }) => {
      dialog.close();
      if (submitter.value === "remove") edit((night) => remove(night, this.#person));
      else if (submitter.value !== "cancel") edit((night) => this.#changed(night, submitter.value === "add"));
    });
  }

  // `shown` is the roster's, with the `game` that is in view.
  open(person, shown) {
    this.#person = person;
    this.#shown = shown;
    const { guest, seat } = this.#controls;
    guest.value = person.name;
    seat.closest(".field").hidden = !shown.games.length;
    const label = shown.games.length > 1 ? say("Game {number}", { number: shown.game + 1 }) : say("Table");
    setText(seat.labels[0], label);
    this.#moves = [];
    seat.replaceChildren(...(shown.games.length ? this.#options() : []));
    this.#dialog.showModal();
  }

  #options() {
    const { seated, games, game, room } = this.#shown;
    const option = (text, wish, selected = false) => {
      this.#moves.push(wish);
      return element("option", { selected }, text);
    };
    const tables = games[game].flatMap(([table, numbers]) => {
      const title = tableTitle(table);
      const guests = numbers.map((number) => seated[number]);
      if (guests.some(({ key }) => key === this.#person.key)) return [option(title, null, true)];
      const freeSeat = guests.length < room ? [option(title, { table })] : [];
      // Translators: Follows a table's name, in the choice of where a guest sits.
      const swap = (other) => option(`${title}: ${say("swap with {name}", other)}`, { table, swapsWith: other.key });
      return [...freeSeat, ...guests.map(swap)];
    });
    return [...tables, option(say("A new table"), { table: newTableLabel(games[game]) })];
  }

  #changed(night, addsOne) {
    const person = this.#person;
    const name = this.#controls.guest.value.trim() || person.name;
    const change = name === person.name ? {} : { name };
    if (addsOne) change.added = [...person.added, nextPlusOne(person, this.#shown.people)];
    const next = Object.keys(change).length || person.standing !== "in" ? keep(night, person, change) : night;
    const wish = this.#moves[this.#controls.seat.selectedIndex];
    return wish ? move(next, this.#shown, { ...wish, key: person.key, game: this.#shown.game }) : next;
  }
}
