// One guest: correcting their name, moving them, keeping them with or from another, removing them, or adding a plus-one.

import { element, setText } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { addPlusOne, groupOf, remove, rename, whoIsComing, withWish } from "./night/guests.js";
import { move, newTableLabel, withFixedSeats } from "./night/seats.js";
import { someNames, tableTitle } from "./wording.js";

const WISHES = ["together", "apart"];
const UNCHANGED = "unchanged";

export class GuestDialog {
  #dialog;
  #controls;
  #editor;
  #guest;
  #seating;
  #moves = []; // for each option of the select: the game, the table, and whom to swap with

  constructor(dialog, editor) {
    const form = dialog.querySelector("form");
    this.#dialog = dialog;
    this.#controls = form.elements;
    this.#editor = editor;
    form.addEventListener("submit", ({ submitter }) => {
      const { id } = this.#guest;
      dialog.close();
      if (submitter.value === "remove") editor.step((night) => remove(night, id));
      else if (submitter.value !== "cancel") this.#save(submitter.value === "add");
    });
    // The roster may have been drawn again meanwhile, and the button that opened this be gone.
    dialog.addEventListener("close", () => document.activeElement === document.body && editor.focusOn(this.#guest.id));
  }

  // `game` is the one that the roster shows.
  open(id, seating, game) {
    const { seated } = whoIsComing(this.#editor.store.night);
    const { guest, seat } = this.#controls;
    this.#guest = seated.find((one) => one.id === id);
    this.#seating = seating;
    guest.value = this.#guest.name;
    seat.closest(".field").hidden = !seating.games.length;
    setText(seat.labels[0], seating.games.length > 1 ? say("Game {number}", { number: game + 1 }) : say("Table"));
    this.#moves = [];
    fill(seat, seating.games.length ? this.#seatOptions(seated, game) : []);
    for (const wish of WISHES) {
      this.#controls[wish].closest(".field").hidden = seated.length < 2;
      fill(this.#controls[wish], this.#wishOptions(seated, wish));
    }
    this.#dialog.showModal();
  }

  #seatOptions(seated, game) {
    const { games, tableSize } = this.#seating;
    const names = new Map(seated.map(({ id, name }) => [id, name]));
    const option = (text, seat) => {
      this.#moves.push(seat && { ...seat, game });
      return element("option", { selected: !seat }, text);
    };
    const hasSeat = games[game].some(([, ids]) => ids.includes(this.#guest.id));
    const noSeat = hasSeat ? [] : [option("–", null)];
    const tables = games[game].flatMap(([table, ids]) => {
      const title = tableTitle(table);
      if (ids.includes(this.#guest.id)) return [option(title, null)];
      const freeSeat = ids.length < (tableSize ?? Infinity) ? [option(title, { table })] : [];
      // Translators: Follows a table's name, in the choice of where a guest sits.
      const swapWith = (id) => say("swap with {name}", { name: names.get(id) });
      const swap = (id) => option(`${title}: ${swapWith(id)}`, { table, swapsWith: id });
      return [...freeSeat, ...ids.filter((id) => names.has(id)).map(swap)];
    });
    return [...noSeat, ...tables, option(say("A new table"), { table: newTableLabel(games[game]) })];
  }

  #wishOptions(seated, wish) {
    const group = groupOf(seated, this.#guest, wish);
    const own = group.length ? [element("option", { value: UNCHANGED }, someNames(group.map(({ name }) => name), 4))] : [];
    const others = seated.filter((other) => other !== this.#guest && !group.includes(other));
    // Translators: In the choice of whom a guest is kept with, or apart from.
    const nobody = element("option", { value: group.length ? "" : UNCHANGED }, say("Nobody"));
    return [...own, nobody, ...others.map(({ id, name }) => element("option", { value: id }, name))];
  }

  #save(addsOne) {
    const { id } = this.#guest;
    const name = this.#controls.guest.value.trim();
    const wanted = this.#moves[this.#controls.seat.selectedIndex];
    if (wanted) this.#editor.store.amend((night) => withFixedSeats(night, this.#seating));
    this.#editor.step((night) => {
      let next = name ? rename(night, id, name) : night;
      for (const wish of WISHES) {
        const { value } = this.#controls[wish];
        if (value !== UNCHANGED) next = withWish(next, id, wish, Number(value) || null);
      }
      if (wanted) next = move(withFixedSeats(next, this.#seating), { ...wanted, id });
      return addsOne ? addPlusOne(next, id) : next;
    });
  }
}

// There may be more options than a call takes arguments.
function fill(select, options) {
  const fragment = document.createDocumentFragment();
  for (const option of options) fragment.append(option);
  select.replaceChildren(fragment);
  select.selectedIndex = Math.max(options.findIndex((option) => option.defaultSelected), 0);
}
