// Who was read, who was left out, and how the tables fall.

import { counted, element, setText } from "./dom.js";
import { showProblems } from "./problems.js";

const FIRST_TABLES = 8;
const FIRST_NAMES = 40;

export class Roster {
  #root;
  #showsEveryone = false;
  #last = [];

  constructor(root) {
    this.#root = root;
    root.querySelector("button").addEventListener("click", () => {
      this.#showsEveryone = !this.#showsEveryone;
      this.show(...this.#last);
    });
  }

  hide() {
    this.#root.hidden = true;
  }

  // `tables` is missing while the sheet cannot be made.
  show({ guests, leftOut, notes }, tables) {
    this.#last = [{ guests, leftOut, notes }, tables];
    this.#root.hidden = guests.length === 0;
    const seated = tables
      ? tables.map(([label, names]) => [/^\d+$/.test(label) ? `Table ${label}` : label, names])
      : [["Read", guests.map(([name]) => name)]];
    const absent = new Map();
    for (const [name, reason] of leftOut) {
      const heading = `Left out: ${reason}`;
      if (!absent.has(heading)) absent.set(heading, []);
      absent.get(heading).push(name);
    }
    const where = tables ? ` at ${counted(tables.length, "table")}` : "";
    setText(this.#root.querySelector("h3"), counted(guests.length, "player") + where);
    this.#list(".tables", this.#showsEveryone ? seated : seated.slice(0, FIRST_TABLES));
    this.#list(".left-out", [...absent]);
    showProblems(this.#root.querySelector(".notes"), notes, this.#root.closest("form"));
    const more = this.#root.querySelector("button");
    more.hidden = seated.length <= FIRST_TABLES && [...seated, ...absent].every(([, n]) => n.length <= FIRST_NAMES);
    setText(more, this.#showsEveryone ? "Show fewer" : "Show everyone");
  }

  #list(selector, groups) {
    const rows = document.createDocumentFragment();
    for (const [heading, names] of groups) {
      const shown = this.#showsEveryone ? names : names.slice(0, FIRST_NAMES);
      const line = element("dd");
      shown.forEach((name, index) => line.append(index ? " · " : "", element("bdi", {}, name)));
      if (shown.length < names.length) line.append(" …");
      rows.append(element("dt", {}, heading), line);
    }
    this.#root.querySelector(selector).replaceChildren(rows);
  }
}
