// Who is seated where, who is worth a look, and who was left out. Each name opens for editing.

import { button, element, setText } from "../shared/dom.js";
import { showProblems } from "../shared/problems.js";
import { forHosts, say, sayCount, translatable } from "../shared/words.js";
import { GuestDialog } from "./guest-dialog.js";
import { asStep, keep, remove, undo, withAnswers } from "./night/night.js";
import { isSeated } from "./night/people.js";
import { tableTitle } from "./table-title.js";

const FIRST = { tables: 8, names: 40, doubts: 10 };
const OWN_REASONS = {
  here_twice: translatable("this name is here twice"),
  // Translators: Why a plus-one is left out.
  guest_is_out: translatable("comes with a guest who is left out"),
};

function inWords({ code, text, phrase, detail, detailPhrase }) {
  if (code) return say(OWN_REASONS[code]);
  const why = forHosts(phrase) ?? text;
  return detail ? `${why}: ${forHosts(detailPhrase) ?? detail}` : why;
}

export class Roster {
  #root;
  #store;
  #change;
  #edit;
  #dialog;
  #showsEveryone = false;
  #shown = null;

  // `change` takes a function from the night to the next.
  constructor(root, dialog, store, change) {
    this.#root = root;
    this.#store = store;
    this.#change = change;
    this.#edit = (edited) => change((night) => asStep(night, edited(night)));
    this.#dialog = new GuestDialog(dialog, this.#edit);
    this.#part(".more").addEventListener("click", () => {
      this.#showsEveryone = !this.#showsEveryone;
      this.show(this.#shown);
    });
    this.#part(".game").addEventListener("input", (event) => {
      event.stopPropagation(); // the sheet stays as it is
      this.show(this.#shown);
    });
    this.#part(".undo").addEventListener("click", () => change(undo));
  }

  // `games` is empty while the sheet cannot be made, and for a sheet with no tables.
  show(shown) {
    this.#shown = shown;
    const { people, seated, notes, games } = shown;
    const focused = this.#root.contains(document.activeElement) && document.activeElement;
    this.#root.hidden = !people.length;
    this.#showSummary(seated.length);
    const tables = games.length
      ? games[this.#game].map(([label, numbers]) => [tableTitle(label), numbers.map((number) => seated[number])])
      : [[say("Players"), seated]].filter(() => seated.length);
    const doubts = people.filter(({ standing }) => standing === "unsure");
    const senders = people.filter(({ written }) => written !== undefined);
    const absent = people.filter((person) => !isSeated(person) && person.written === undefined);
    const first = (items, most) => (this.#showsEveryone ? items : items.slice(0, most));
    this.#fill(".tables", first(tables, FIRST.tables).flatMap(([title, guests]) => this.#table(title, guests, first)));
    this.#fill(".doubts ul", first(doubts, FIRST.doubts).map((person) => this.#doubt(person)));
    this.#fill(".left-out ul", first(absent, FIRST.doubts).map((person) => this.#absentee(person)));
    this.#fill(".senders ul", senders.map((person) => this.#sender(person)));
    this.#part(".senders").hidden = !senders.length;
    // Translators: Heads the names that may have been misread.
    setText(this.#part(".doubts h4"), `${say("Please check")} (${doubts.length})`);
    setText(this.#part(".left-out h4"), `${say("Left out")} (${absent.length})`);
    [this.#part(".doubts").hidden, this.#part(".left-out").hidden] = [!doubts.length, !absent.length];
    showProblems(this.#part(".notes"), notes, this.#root.closest("form"));
    const isLong = tables.length > FIRST.tables || tables.some(([, guests]) => guests.length > FIRST.names);
    this.#part(".more").hidden = !isLong && Math.max(doubts.length, absent.length) <= FIRST.doubts;
    setText(this.#part(".more"), this.#showsEveryone ? say("Show fewer") : say("Show everyone"));
    this.#part(".undo").hidden = !this.#store.night.past.length;
    if (focused && !focused.offsetParent) this.#refocus(focused.dataset);
  }

  get #game() {
    return Math.max(this.#part(".game select").selectedIndex, 0);
  }

  #showSummary(players) {
    const { games, pairsMeetingAgain, mostMeetings } = this.#shown;
    const tables = games.length ? [sayCount("{count} table", "{count} tables", games[0].length)] : [];
    setText(this.#part("h3"), [sayCount("{count} player", "{count} players", players), ...tables].join(", "));
    const select = this.#part(".game select");
    this.#part(".game").hidden = games.length < 2;
    if (select.length !== games.length) {
      select.replaceChildren(...games.map((_, n) => element("option", {}, say("Game {number}", { number: n + 1 }))));
    }
    const pairs = say("Pairs who meet twice or more: {number}", { number: pairsMeetingAgain });
    // Translators: How often, at most, the same two players share a table.
    const most = say("Most meetings of one pair: {number}", { number: mostMeetings });
    setText(this.#part(".game span"), pairsMeetingAgain ? `${pairs} · ${most}` : pairs);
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
      ...(name ? [[proposed(), (night) => keep(night, person, { name, added })]] : []),
      [say("Keep"), (night) => keep(night, person)],
      [say("Remove"), (night) => remove(night, person)],
    ]);
  }

  #sender(person) {
    const tick = element("input", { type: "checkbox", checked: isSeated(person), "data-tick": person.key });
    tick.addEventListener("change", () => this.#edit((night) => (tick.checked ? keep : remove)(night, person)));
    const label = element("label", {}, tick, element("span", {}, element("bdi", {}, person.name), " ", element("small", { dir: "auto" }, person.written)));
    return element("li", { class: "tick" }, label);
  }

  #absentee(person) {
    return this.#line(person, [[say("Bring back"), (night) => keep(night, person)]]);
  }

  #line(person, actions) {
    const why = person.reasons.map(inWords).join("; ");
    const buttons = actions.map(([label, edited]) => button(label, () => this.#edit(edited), { class: "quiet" }));
    const asHeading = isSeated(person) && person.reasons.find(({ wayOut }) => wayOut?.label && wayOut.option === "column")?.wayOut;
    const point = () => this.#change((night) => withAnswers(night, person.field, { column: asHeading.value }));
    if (asHeading) buttons.push(button(forHosts(asHeading.phrase) ?? asHeading.label, point, { class: "quiet" }));
    const name = isSeated(person) ? this.#name(person) : element("bdi", {}, person.name);
    const group = element("span", { role: "group", "aria-label": person.name }, ...buttons);
    return element("li", {}, name, element("small", { dir: "auto" }, why), group);
  }

  #refocus({ key, tick }) {
    const isSame = ({ dataset }) => (tick ? dataset.tick === tick : key && dataset.key === key);
    const again = [...this.#root.querySelectorAll(".guest, [data-tick]")].findLast(isSame);
    (again ?? this.#part(this.#store.night.past.length ? ".undo" : "h3")).focus({ preventScroll: true });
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
