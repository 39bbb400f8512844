// One guest: correcting their name, moving them, removing them, or adding a plus-one.

import { element, setText } from "../shared/dom.js";
import { isSeated } from "./roster-edits.js";
import { newTableLabel, seatsByKey, tableTitle } from "./seats.js";
import { say } from "../shared/words.js";

export class GuestDialog {
  #dialog;
  #controls;
  #person;
  #night;
  #moves = []; // for each option of the select: the table, and whom to swap with

  // `onChange` gets the guest, the change, and everyone's seats if they moved.
  constructor(dialog, onChange) {
    const form = dialog.querySelector("form");
    [this.#dialog, this.#controls] = [dialog, form.elements];
    form.addEventListener("submit", ({ submitter }) => {
      dialog.close();
      if (submitter.value !== "cancel") onChange(this.#person, ...this.#change(submitter.value));
    });
  }

  open(person, night) {
    [this.#person, this.#night] = [person, night];
    const { guest, seat } = this.#controls;
    guest.value = person.name;
    seat.closest(".field").hidden = !night.games.length;
    const label = night.games.length > 1 ? say("Game {number}", { number: night.game + 1 }) : say("Table");
    setText(seat.labels[0], label);
    seat.replaceChildren(...(night.games.length ? this.#options() : []));
    this.#dialog.showModal();
  }

  #options() {
    const { people, games, game, room } = this.#night;
    const guests = people.filter(isSeated);
    const option = (text, move, selected = false) =>
      element("option", { value: this.#moves.push(move) - 1, selected }, text);
    this.#moves = [];
    const tables = games[game].flatMap(([table, numbers]) => {
      const [title, seated] = [tableTitle(table), numbers.map((number) => guests[number])];
      if (seated.some(({ key }) => key === this.#person.key)) return [option(title, null, true)];
      // Translators: Follows a table's name, in the choice of where a guest sits.
      const swaps = seated.map((other) => option(`${title}: ${say("swap with {name}", other)}`, { table, other }));
      return seated.length < room ? [option(title, { table }), ...swaps] : swaps;
    });
    return [...tables, option(say("A new table"), { table: newTableLabel(games[game]) })];
  }

  #change(action) {
    if (action === "remove") return [{ standing: "out", reasons: [] }];
    const name = this.#controls.guest.value.trim() || this.#person.name;
    const { added } = this.#person;
    const change = { name, standing: "in", added: action === "add" ? [...added, `${name} +${added.length + 1}`] : added };
    const move = this.#night.games.length && this.#moves[this.#controls.seat.value];
    return move ? [change, this.#seatsAfter(move)] : [change];
  }

  #seatsAfter({ table, other }) {
    const { people, games, game } = this.#night;
    const seats = seatsByKey(games, people.filter(isSeated));
    const own = seats.get(this.#person.key);
    if (other) seats.get(other.key)[game] = own[game];
    own[game] = table;
    return seats;
  }
}
