// The controls of the sheet's options, which show the night's, and the options that the chosen sheet takes.

import { Refusal } from "../carriers/carrier.js";
import { say } from "../shared/words.js";
import { declareReach } from "./night/reach.js";

export class OptionControls {
  #form;
  #usual;

  constructor(form) {
    this.#form = form;
    for (const { dataset } of this.#holders) declareReach(dataset.option, dataset.reach);
    const usual = (holder) => holder.querySelector("input[checked]")?.value ?? "";
    this.#usual = new Map(this.#holders.map((holder) => [holder.dataset.option, usual(holder)]));
  }

  has(name) {
    return this.#usual.has(name);
  }

  show(options) {
    for (const { dataset } of this.#holders) {
      const control = this.#form.elements[dataset.option];
      const value = options[dataset.option] ?? this.#usual.get(dataset.option);
      if (dataset.kind === "bool") control.checked = value === true;
      else if (dataset.option === "date") this.#showDate(value);
      else if (control.value !== value) control.value = value;
    }
  }

  // One option has two controls: a day to pick, or words.
  #showDate(value) {
    const { date: words, day } = this.#form.elements;
    const isPicked = /^\d{4}-\d\d-\d\d$/.test(value) && words.value !== value;
    if (day !== document.activeElement) day.value = isPicked ? value : "";
    const inWords = isPicked && day.value ? "" : value; // the picker takes no day that the calendar lacks
    if (words.value !== inWords) words.value = inWords;
  }

  // As the actions take them. What the sheet does not take stays in the night, for when another is chosen.
  // One with a problem is left out and the rest still tried, so that every problem shows at once.
  forRequest(options, takes, problems) {
    const chosen = {};
    for (const { dataset } of this.#holders) {
      const { option, kind, needs } = dataset;
      if (!(option in options) || (needs && !takes(needs))) continue;
      try {
        chosen[option] = kind === "int" ? wholeNumber(options[option], option) : options[option];
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        problems.push(...error.problems);
      }
    }
    return chosen;
  }

  get #holders() {
    return [...this.#form.querySelectorAll("[data-option]")];
  }
}

function wholeNumber(value, option) {
  const typed = value.normalize("NFKC").trim();
  if (!typed) return null;
  if (/^-?\d{1,9}$/.test(typed)) return Number(typed);
  const text = say("“{typed}” is not a whole number. Type one in digits, or leave this empty.", { typed });
  throw new Refusal([{ text, option }]);
}
