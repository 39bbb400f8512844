// One sheet of the night: what the engine is asked, and what it answers.

import { ask } from "../carriers/carrier.js";
import { gamesInLists, guestsFor, knownSeating, seatingFrom } from "./night/seats.js";

export class SheetRequest {
  problems = []; // with the options, which are then left out
  fields;
  #offered;
  #options;
  #seated;

  // `offered` is the sheet, as the shop offers it. `options` are complete with the language.
  constructor(offered, options, seated, tableSize, controls) {
    const takes = (feature) => offered.features.includes(feature);
    this.#offered = offered;
    this.#options = options;
    this.#seated = takes("names") ? seated : [];
    const chosen = controls.forRequest({ games: String(gamesInLists(this.#seated)), ...options }, takes, this.problems);
    this.fields = {
      ...chosen,
      sheet: offered.name,
      locale: options.locale,
      games: chosen.games > 1 ? chosen.games : null,
      seed: Number(options.seed) || 0,
      guests: guestsFor(this.#seated, chosen.games || 1),
      "held-table-size": tableSize,
    };
  }

  get knownSeating() {
    return knownSeating(this.#seated, this.fields.games ?? 1);
  }

  ask(view, signal) {
    return ask("sheet", { ...this.fields, view }, signal);
  }

  // As paper.js takes it.
  madeFrom(reply) {
    const { look, parts } = reply;
    return { sheet: this.#offered.name, options: this.#options, look, parts, seated: this.#seated, seating: seatingFrom(this.#seated, reply), request: this };
  }

  askForSeating() {
    const unused = Object.entries(this.#options).filter(([name, value]) => value && !(name in this.fields));
    return ask("seating", { ...this.fields, "unused-options": Object.fromEntries(unused) });
  }
}
