// Who is seated where, and who was left out. Each name opens for editing.

import { button, element, setText } from "../shared/dom.js";
import { say, sayCount } from "../shared/words.js";
import { GuestDialog } from "./guest-dialog.js";
import { bringBack, whoIsComing } from "./night/guests.js";
import { someNames, tableTitle } from "./wording.js";

const FIRST = { tables: 8, names: 40, leftOut: 10 };

export class Roster {
  #root;
  #editor;
  #dialog;
  #showsEveryone = false;
  #shown;

  constructor(root, dialog, editor) {
    this.#root = root;
    this.#editor = editor;
    this.#dialog = new GuestDialog(dialog, editor);
    this.#part(".more").addEventListener("click", () => {
      this.#showsEveryone = !this.#showsEveryone;
      this.show(this.#shown);
    });
    this.#part(".game").addEventListener("input", () => this.show(this.#shown));
    this.#part(".tables").addEventListener("click", ({ target }) => {
      const id = Number(target.closest("[data-id]")?.dataset.id);
      if (id > 0) this.open(id);
    });
  }

  // The guests are the night's, so the roster needs no preview. That only says where they sit.
  show(shown) {
    this.#shown = shown;
    const { night } = this.#editor.store;
    const { seated, leftOut } = whoIsComing(night);
    const everyone = [...seated, ...shown.beingTyped];
    const focused = this.#root.contains(document.activeElement) && document.activeElement;
    this.#root.hidden = !everyone.length && !leftOut.length;
    this.#showSummary(everyone.length);
    const tables = this.#tablesOf(everyone);
    const first = (items, most) => (this.#showsEveryone ? items : items.slice(0, most));
    this.#fill(".tables", first(tables, FIRST.tables).map(([title, guests]) => table(title, first(guests, FIRST.names), guests.length)));
    this.#fill(".left-out ul", first(leftOut, FIRST.leftOut).map((guest) => this.#absentee(guest)));
    setText(this.#part(".left-out h4"), `${say("Left out")} (${leftOut.length})`);
    this.#part(".left-out").hidden = !leftOut.length;
    this.#part(".how").hidden = !seated.length;
    const { namesakes = [] } = shown;
    setText(this.#part(".namesakes"), namesakes.length ? say("Here more than once: {names}", { names: someNames(namesakes) }) : "");
    const isLong = tables.length > FIRST.tables || tables.some(([, guests]) => guests.length > FIRST.names);
    this.#part(".more").hidden = !isLong && leftOut.length <= FIRST.leftOut;
    setText(this.#part(".more"), this.#showsEveryone ? say("Show fewer") : say("Show everyone"));
    if (focused && !focused.offsetParent) this.focus(focused.dataset.id);
  }

  open(id) {
    this.#dialog.open(id, this.#shown.seating, this.#game);
  }

  focus(id) {
    (this.#part(`.tables [data-id="${id}"]`) ?? this.#part("h3")).focus({ preventScroll: true });
  }

  get #game() {
    return Math.max(this.#part(".game select").selectedIndex, 0);
  }

  // Those who have no table, or none yet, come last.
  #tablesOf(everyone) {
    const unplaced = new Map(everyone.map((guest) => [guest.id, guest]));
    const tables = [];
    for (const [label, ids] of this.#shown.seating.games[this.#game] ?? []) {
      const guests = ids.map((id) => unplaced.get(id)).filter(Boolean);
      for (const id of ids) unplaced.delete(id);
      if (guests.length) tables.push([tableTitle(label), guests]);
    }
    return unplaced.size ? [...tables, [say("Players"), [...unplaced.values()]]] : tables;
  }

  #showSummary(players) {
    const { seating, meetings } = this.#shown;
    const { games } = seating;
    const tables = games.length && players ? [sayCount("{count} table", "{count} tables", games[0].length)] : [];
    setText(this.#part("h3"), [sayCount("{count} player", "{count} players", players), ...tables].join(", "));
    const select = this.#part(".game select");
    const titles = games.map((_, game) => say("Game {number}", { number: game + 1 }));
    this.#part(".game").hidden = games.length < 2;
    if (select.textContent !== titles.join("")) select.replaceChildren(...titles.map((title) => element("option", {}, title)));
    const pairs = meetings && say("Pairs who meet twice or more: {number}", { number: meetings.pairs });
    // Translators: How often, at most, the same two players share a table.
    const most = meetings?.pairs && say("Most meetings of one pair: {number}", { number: meetings.most });
    setText(this.#part(".game span"), [pairs, most].filter(Boolean).join(" · "));
  }

  #absentee({ id, name, isOut, reason = "" }) {
    // Translators: Why a plus-one is left out.
    const ofPlusOne = say("comes with a guest who is left out");
    const why = isOut ? say(reason) : ofPlusOne;
    const back = button(say("Bring back"), () => this.#editor.step((night) => bringBack(night, id)), { class: "quiet", "data-id": id });
    const group = element("span", { role: "group", "aria-label": name }, back);
    return element("li", {}, element("bdi", {}, name), element("small", { dir: "auto" }, why), group);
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

function table(title, guests, count) {
  const names = element("dd");
  for (const { id, name } of guests) {
    const label = element("bdi", {}, name);
    const opensDialog = { type: "button", class: "guest", "data-id": id, "aria-haspopup": "dialog" };
    names.append(id > 0 ? element("button", opensDialog, label) : element("span", { class: "guest being-typed" }, label));
  }
  if (guests.length < count) names.append("…");
  return element("div", {}, element("dt", {}, title), names);
}
