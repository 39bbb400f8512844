// Who is seated where, who is worth a look, and who was left out. Each name opens for editing.

import { button, element, setText } from "../shared/dom.js";
import { GuestDialog } from "./guest-dialog.js";
import { showProblems } from "../shared/problems.js";
import { isSeated } from "./roster-edits.js";
import { seatsByKey, tableTitle } from "./seats.js";
import { say, sayCount } from "../shared/words.js";

const FIRST = { tables: 8, names: 40, doubts: 10 };

export class Roster {
  #root;
  #edits;
  #dialog;
  #showsEveryone = false;
  #shown = null;
  #printedSeats = null;

  constructor(root, dialog, edits) {
    [this.#root, this.#edits] = [root, edits];
    this.#dialog = new GuestDialog(dialog, (...change) => this.#change(...change));
    this.#part(".more").addEventListener("click", () => {
      this.#showsEveryone = !this.#showsEveryone;
      this.show(this.#shown);
    });
    this.#part(".game").addEventListener("input", (event) => {
      event.stopPropagation(); // the sheet stays as it is
      this.show(this.#shown);
    });
    this.#part(".undo").addEventListener("click", () => edits.undo());
  }

  // From now on, a change made here moves nobody else, until the form is changed.
  notePrinted() {
    this.#printedSeats = this.#shown?.games[0]?.length > 1 ? this.seats : null;
  }

  forgetPrinted() {
    this.#printedSeats = null;
  }

  get seats() {
    return seatsByKey(this.#shown.games, this.#shown.people.filter(isSeated));
  }

  // `games` is empty while the sheet cannot be made, and for a sheet with no tables.
  show(shown) {
    const { people, notes, games } = (this.#shown = shown);
    const seated = people.filter(isSeated);
    const focused = this.#root.contains(document.activeElement) && document.activeElement;
    this.#root.hidden = !people.length;
    this.#showSummary(seated.length);
    const tables = games.length
      ? games[this.#game].map(([label, numbers]) => [tableTitle(label), numbers.map((number) => seated[number])])
      : [[say("Players"), seated]];
    const doubts = people.filter(({ standing }) => standing === "unsure");
    const absent = people.filter((person) => !isSeated(person));
    const first = (items, most) => (this.#showsEveryone ? items : items.slice(0, most));
    this.#fill(".tables", first(tables, FIRST.tables).flatMap(([title, guests]) => this.#table(title, guests, first)));
    this.#fill(".doubts ul", first(doubts, FIRST.doubts).map((person) => this.#doubt(person)));
    this.#fill(".left-out ul", first(absent, FIRST.doubts).map((person) => this.#absentee(person)));
    // Translators: Heads the names that may have been misread.
    setText(this.#part(".doubts h4"), `${say("Please check")} (${doubts.length})`);
    setText(this.#part(".left-out h4"), `${say("Left out")} (${absent.length})`);
    [this.#part(".doubts").hidden, this.#part(".left-out").hidden] = [!doubts.length, !absent.length];
    showProblems(this.#part(".notes"), notes, this.#root.closest("form"));
    const isLong = tables.length > FIRST.tables || tables.some(([, guests]) => guests.length > FIRST.names);
    this.#part(".more").hidden = !isLong && Math.max(doubts.length, absent.length) <= FIRST.doubts;
    setText(this.#part(".more"), this.#showsEveryone ? say("Show fewer") : say("Show everyone"));
    this.#part(".undo").hidden = !this.#edits.canUndo;
    if (focused && !focused.offsetParent) this.#refocus(focused.dataset.key);
  }

  get #game() {
    return Math.max(this.#part(".game select").selectedIndex, 0);
  }

  #showSummary(players) {
    const { games, pairsMeetingAgain } = this.#shown;
    const tables = games.length ? [sayCount("{count} table", "{count} tables", games[0].length)] : [];
    setText(this.#part("h3"), [sayCount("{count} player", "{count} players", players), ...tables].join(", "));
    const select = this.#part(".game select");
    this.#part(".game").hidden = games.length < 2;
    if (select.length !== games.length) {
      select.replaceChildren(...games.map((_, n) => element("option", {}, say("Game {number}", { number: n + 1 }))));
    }
    setText(this.#part(".game span"), say("Pairs who meet twice or more: {number}", { number: pairsMeetingAgain }));
  }

  #table(title, guests, first) {
    const names = first(guests, FIRST.names).map((person) => this.#name(person));
    return [element("dt", {}, title), element("dd", {}, ...names, names.length < guests.length ? "…" : "")];
  }

  #name(person) {
    const open = () => this.#dialog.open(person, { ...this.#shown, game: this.#game });
    const attributes = { class: `guest ${person.standing}`, "data-key": person.key, "aria-haspopup": "dialog" };
    return button(element("bdi", {}, person.name), open, attributes);
  }

  #doubt(person) {
    const [name, ...added] = person.reasons.find(({ proposal }) => proposal?.length)?.proposal ?? [];
    // Translators: A button: give these people a seat each.
    const proposed = () => say("Seat {names}", { names: [name, ...added].join(" · ") });
    return this.#line(person, [
      ...(name ? [[proposed(), { name, added, standing: "in" }]] : []),
      [say("Keep"), { standing: "in" }],
      [say("Remove"), { standing: "out", reasons: [] }],
    ]);
  }

  #absentee(person) {
    return this.#line(person, [[say("Bring back"), { standing: "in" }]]);
  }

  #line(person, actions) {
    const why = person.reasons.map(({ text, detail }) => (detail ? `${text}: ${detail}` : text)).join("; ");
    const buttons = actions.map(([label, change]) => button(label, () => this.#change(person, change), { class: "quiet" }));
    const name = isSeated(person) ? this.#name(person) : element("bdi", {}, person.name);
    const group = element("span", { role: "group", "aria-label": person.name }, ...buttons);
    return element("li", {}, name, element("small", { dir: "auto" }, why), group);
  }

  #change(person, change, seats = undefined) {
    this.#edits.change(person, change, seats ?? this.#printedSeats ?? undefined);
    this.#printedSeats = null;
  }

  #refocus(key) {
    const again = [...this.#root.querySelectorAll(".guest")].findLast((name) => name.dataset.key === key);
    (again ?? this.#part(this.#edits.canUndo ? ".undo" : "h3")).focus({ preventScroll: true });
  }

  #fill(selector, children) {
    const fragment = document.createDocumentFragment();
    for (const child of children) fragment.append(child);
    this.#part(selector).replaceChildren(fragment);
  }

  #part(selector) {
    return this.#root.querySelector(selector);
  }
}
