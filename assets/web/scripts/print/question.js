// What a list needs the host to say before its guests can be seated. Each answer is one press.

import { button, element } from "../shared/dom.js";
import { sentence } from "../shared/problems.js";
import { forHosts, say, sayCount } from "../shared/words.js";
import { firstRows } from "./columns.js";
import { whoIsComing } from "./night/guests.js";
import { joined, withOfferChanged, withOfferTakenBack } from "./night/offers.js";
import { tablesOf } from "./night/seats.js";
import { someNames, tableTitle } from "./wording.js";

const MOST_DOUBTS = 30; // at a time
const FIRST_NAMES = 4;

const players = (count) => sayCount("{count} player", "{count} players", count);
const named = (names, count = names.length) => `${players(count)}: ${someNames(names, FIRST_NAMES, count)}`;

export class Question {
  #root;
  #editor;
  #shown = "";
  #offer = null;

  constructor(root, editor) {
    this.#root = root;
    this.#editor = editor;
  }

  // `waiting` is the intake's. `afterwards` takes the keyboard's place when no question is left.
  show(waiting, afterwards) {
    const content = waiting ? JSON.stringify([waiting.offer.id, waiting.question, say("Cancel")]) : "";
    this.#offer = waiting?.offer;
    if (content === this.#shown) return; // or a correction that is being typed would be lost
    const hadFocus = this.#root.contains(document.activeElement);
    this.#shown = content;
    this.#root.hidden = !waiting;
    this.#root.replaceChildren(...(waiting ? this.#parts(waiting) : []));
    if (hadFocus) (waiting ? this.#root.firstChild : afterwards).focus({ preventScroll: true });
  }

  reveal() {
    this.#root.firstChild.focus({ preventScroll: true });
    this.#root.scrollIntoView({ block: "start" });
  }

  #parts({ offer, read, question }) {
    const own = { replace: this.#replaceOrAdd, namesakes: this.#whichNamesake }[question.topic];
    const [text, ...answers] = (own ?? this.#readers).call(this, question, read);
    const cancel = button(say("Cancel"), () => this.#editor.step((night) => withOfferTakenBack(night, this.#offer)), { class: "quiet" });
    const file = offer.source.label ? [element("p", { class: "hint" }, element("bdi", {}, offer.source.label))] : [];
    const rows = read.columns.length && !own ? [firstRows(read.columns)] : [];
    return [element("h3", { tabindex: -1, dir: "auto" }, text), ...file, ...rows, ...answers, cancel];
  }

  #replaceOrAdd(_, { entries }) {
    const here = whoIsComing(this.#editor.store.night).seated.length;
    const coming = entries.filter(({ reason }) => !reason).map(({ name }) => name);
    const replace = choice(say("Replace them"), named(coming), () => this.#change({ way: "replace" }));
    const add = choice(say("Add to them"), players(here + coming.length), () => this.#change({ way: "add" }));
    return [say("There are players here already. Should this list replace them, or add to them?"), choices([replace, add])];
  }

  #whichNamesake({ guests }) {
    const buttons = guests.map((guest, index) => {
      const [table] = tablesOf(guest, 1);
      const facts = [`${index + 1}.`, guest.listed?.email, table && tableTitle(table), guest.isOut && say("Left out")];
      return choice(guest.name, facts.filter(Boolean).join(" "), () => this.#change({ goneIds: [...(this.#offer.goneIds ?? []), guest.id] }));
    });
    const name = guests[0].listed?.name ?? guests[0].name;
    return [say("The new list has fewer guests called {name}. Who is no longer in it?", { name }), choices(buttons)];
  }

  #readers({ topic, text, phrase, answers, doubts }) {
    // With one doubt, its own buttons have every answer.
    const whole = (doubts.length === 1 ? [] : answers).map(({ options, settles, label, count, firstNames }) =>
      choice(say(label), named(firstNames, count), () => this.#answer({ options, settled: settles })),
    );
    const isAboutComing = topic === "answer" || topic === "changed";
    const keep = (some) => this.#answer({ settled: some.map((doubt) => `${topic}:${doubt.text}`) });
    const leave = (some) => this.#answer({ leaveOut: some.map((doubt) => doubt.text) });
    const lines = doubts.slice(0, MOST_DOUBTS).map((doubt) => {
      const buttons = [
        // Translators: A button: give these people a seat each.
        ...(doubt.proposal.length ? [button(say("Seat {names}", { names: doubt.proposal.join(" · ") }), () => this.#correct(doubt, doubt.proposal))] : []),
        button(isAboutComing ? say("Coming") : say("Keep"), () => keep([doubt])),
        button(isAboutComing ? say("Not coming") : say("Leave out"), () => leave([doubt])),
      ];
      return this.#line(doubt, topic === "answer", buttons, !isAboutComing);
    });
    const forAll = doubts.length > 1 ? [choice(say("Keep them all"), "", () => keep(doubts)), choice(say("Leave them all out"), "", () => leave(doubts))] : [];
    const list = lines.length ? [element("ul", {}, ...lines)] : [];
    const more = doubts.length > MOST_DOUBTS ? [element("p", {}, say("and {number} more", { number: doubts.length - MOST_DOUBTS }))] : [];
    return [forHosts(phrase) ?? text, ...list, ...more, ...(whole.length + forAll.length ? [choices([...whole, ...forAll])] : [])];
  }

  #line(doubt, isAnAnswer, buttons, canBeCorrected) {
    const { text, why, detail, firstNames, count } = doubt;
    const title = text || say("No answer");
    const about = isAnAnswer ? someNames(firstNames, FIRST_NAMES, count) : [why && sentence(say(why)), detail].filter(Boolean).join(": ");
    const group = element("div", { class: "choices", role: "group", "aria-label": title }, ...buttons);
    // Translators: A button: retype this line.
    if (canBeCorrected) group.append(button(say("Correct"), () => this.#retype(doubt, group)));
    return element("li", {}, element("bdi", {}, title), " ", element("small", { dir: "auto" }, about), group);
  }

  #retype(doubt, group) {
    const box = element("textarea", { rows: 2, dir: "auto", autocapitalize: "words" }, doubt.text);
    const names = () => box.value.split("\n").filter((name) => name.trim());
    const done = () => (names().length ? this.#correct(doubt, names()) : this.#answer({ leaveOut: [doubt.text] }));
    group.replaceChildren(element("label", {}, say("One guest on each line"), box), button(say("Done"), done, { class: "primary" }));
    box.focus();
  }

  #correct({ text }, names) {
    this.#answer({ corrections: { [text]: names } });
  }

  // The offer is looked up afresh, since a second answer may come before the first has been read.
  #answer(more) {
    const { answers } = this.#editor.store.night.offers.find(({ id }) => id === this.#offer.id) ?? {};
    if (answers) this.#change({ answers: joined(answers, more) });
  }

  #change(change) {
    const { id } = this.#offer;
    const isWaiting = this.#editor.store.night.offers.some((offer) => offer.id === id);
    if (isWaiting) this.#editor.step((night) => withOfferChanged(night, id, change));
  }
}

function choice(label, result, onClick) {
  const made = button(label ? element("b", { dir: "auto" }, label) : "", onClick);
  if (result) made.append(" ", element("span", {}, result));
  return made;
}

function choices(buttons) {
  return element("div", { class: "answers", role: "group", "aria-label": say("Choose one") }, ...buttons);
}
