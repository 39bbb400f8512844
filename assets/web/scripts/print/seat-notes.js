// Above the tables: why the seats are as they are, and the ways to let go of them.

import { button, element, setText } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { whoIsComing } from "./night/guests.js";
import { withOption } from "./night/night.js";
import { firstSeatProblem } from "./night/seat-problems.js";
import { isFixedForAnotherSize, lostMoves, move, seatAfresh, withFixedSeats } from "./night/seats.js";
import { tableTitle } from "./wording.js";

const MOST_AT_ONE_BOARD = 10;

// Any other number gives another mix. The next one would give a weekly club the same "new" tables each week.
export const newSeed = () => 1 + Math.floor(Math.random() * 999_999);

export class SeatNotes {
  #view;
  #editor;
  #games = 1;
  #problem = ""; // as it was last said

  constructor(view, editor) {
    this.#view = view;
    this.#editor = editor;
    this.#part("mix").addEventListener("click", () => editor.step((night) => seatAfresh(night, { seed: newSeed(), dropsGivenTables: this.#isAllGiven(night) })));
    this.#part("one-board button").addEventListener("click", () => {
      editor.step((night) => withOption(night, "sheet", "score-sheet"));
      editor.focusOn(null);
    });
    this.#part("other-size button").addEventListener("click", () => {
      editor.step((night) => seatAfresh(night));
      editor.focusOn(null);
    });
  }

  show({ seating, made }) {
    const { night } = this.#editor.store;
    const { seated } = whoIsComing(night);
    const { games, tableSize } = seating;
    const isHandedOut = Boolean(night.fixed?.isHandedOut) && seated.some(({ fixed }) => fixed);
    this.#games = games.length;
    this.#part("mix").hidden = !seated.length || !(isHandedOut || games[0]?.length > 1);
    setText(this.#part("held"), isHandedOut && games.length ? say("These seats now stay as they are, until you mix again.") : "");
    this.#part("save").hidden = !games.length || !seated.length;
    const lost = tableSize && night.fixed ? lostMoves(seated, seating) : [];
    setText(this.#part("lost-moves"), lost.map(whyLost).join("\n"));
    this.#showProblem(made && firstSeatProblem(seated, seating), seating, seated);
    this.#part("one-board").hidden = !(made?.sheet === "cards" && games.length === 1 && this.#couldShareOneBoard(night, seated, games[0]));
    const isForAnotherSize = isFixedForAnotherSize(night, seating);
    this.#part("other-size").hidden = !isForAnotherSize;
    if (!isForAnotherSize) return;
    setText(this.#part("other-size p"), say("These seats were fixed for tables of {number}, and they stay.", { number: night.fixed.tableSize }));
    setText(this.#part("other-size button"), seated.length <= tableSize ? say("Seat everyone at one table") : say("Seat everyone afresh"));
  }

  // Says whether they were split into tables that nobody asked for.
  #couldShareOneBoard({ options, fixed }, seated, tables) {
    const hasAsked = fixed || options["table-size"] || options["seating-list"] || seated.some(({ given, apart }) => given || apart);
    const isOffered = this.#view.querySelector('[name="sheet"][value="score-sheet"]');
    return isOffered && !hasAsked && tables.length > 1 && seated.length <= MOST_AT_ONE_BOARD;
  }

  // It is shown under the option that the host has just set, or else over the tables, and is brought into view.
  #showProblem(problem, seating, seated) {
    const notice = this.#part("seat-problem");
    const [text, label] = problem ? inWords(problem, seating, seated) : ["", ""];
    if (`${text}${label}` === this.#problem) return;
    this.#problem = `${text}${label}`;
    const apply = () => {
      this.#editor.step((night) => move(withFixedSeats(night, seating), { ...problem.move, game: problem.game }));
      this.#editor.focusOn(null);
    };
    notice.replaceChildren(...(text ? [element("p", {}, text)] : []), ...(label ? [button(label, apply)] : []));
    const fold = document.activeElement.closest("#print-night .step");
    if (fold) fold.append(notice);
    else this.#part("again").before(notice);
    if (text && document.activeElement.name !== "names") notice.scrollIntoView({ block: "nearest" });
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

function inWords({ kind, guests: [one, other], game, move: mending }, { games }, seated) {
  const names = { name: one.name, other: other?.name };
  const texts = {
    apart: () => say("{name} and {other} are still at one table.", names),
    together: () => say("{name} and {other} are still at different tables.", names),
    alone: () => say("{name} will sit alone.", names),
  };
  const text = (games.length > 1 ? `${say("Game {number}", { number: game + 1 })}: ` : "") + texts[kind]();
  if (!mending) return [text, ""];
  const nameOf = (id) => seated.find((guest) => guest.id === id).name;
  const name = nameOf(mending.id);
  if (mending.swapsWith) return [text, say("Swap {name} with {other}", { name, other: nameOf(mending.swapsWith) })];
  return [text, say("Move {name} to {table}", { name, table: tableTitle(mending.table) })];
}

function whyLost({ guest: { name }, table: label, isGone }) {
  const values = { name, table: tableTitle(label) };
  if (isGone) return say("You moved {name} to {table}, but there is no such table now.", values);
  return say("You moved {name} to {table}, but there is no room there now.", values);
}
