// Problems in the page's own words, each beside the field that it is about.

import { button, element } from "./dom.js";
import { Refusal, Unreachable } from "../carriers/carrier.js";
import { forHosts, say } from "./words.js";

export function isExpected(error) {
  return error instanceof Refusal || error instanceof Unreachable;
}

export function sentence(text) {
  if (/^\S+\.[a-z]{2,4}\b/.test(text)) return text; // a file's name stays as it is spelt
  return text.charAt(0).toUpperCase() + text.slice(1);
}

// Beside its own field, a setting needs no file and key to be found by.
export function worded({ text, place, part, option }, field = "") {
  return place && !(field && part && part === option) ? `${place}: ${text}` : sentence(text);
}

function labelOf(control) {
  return control.labels?.[0]?.textContent.trim() ?? "";
}

// A choice brings its own way to `apply` it, or is a value for one of the root's controls.
function choiceFor({ option, value, effect, label, phrase, apply }, root) {
  const controls = [...root.querySelectorAll(`[name="${option}"]`)];
  const control = controls.find((one) => one.type !== "radio" || one.value === value);
  if (!apply && (!control || control.closest("[hidden]"))) return [];
  const use = () => {
    if (control.type === "checkbox" || control.type === "radio") control.checked = true;
    else if (value) control.value = value;
    control.closest("details")?.setAttribute("open", "");
    control.focus();
    control.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const words = forHosts(phrase) || label || (apply ? effect : "") || value || labelOf(control);
  return [button(sentence(words), apply ?? use)];
}

// A problem, with a button for each choice that one of the root's fields can take.
function problemElement(tag, problem, root, field) {
  const choices = (problem.choices ?? []).flatMap((choice) => choiceFor(choice, root));
  const group = element("div", { class: "choices", role: "group", "aria-label": say("Choose one") }, ...choices);
  return element(tag, { dir: "auto" }, forHosts(problem.phrase) ?? worded(problem, field), ...(choices.length ? [group] : []));
}

const shownIn = new WeakMap();

// Rewriting the same words would make a screen reader say them again.
export function showProblems(target, problems, root, field = "") {
  const content = JSON.stringify([problems, document.documentElement.lang]);
  if (shownIn.get(target) === content) return;
  shownIn.set(target, content);
  const tag = target.tagName === "UL" ? "li" : "div";
  target.replaceChildren(...problems.map((problem) => problemElement(tag, problem, root, field)));
}

export class Problems {
  #root;

  constructor(root) {
    this.#root = root;
  }

  get isBesideField() {
    return this.#filled.some((slot) => slot.dataset.problemFor);
  }

  // One with no field of its own goes in the slot that has no name.
  show(problems, field = null) {
    const slots = this.#slots;
    const named = (name) => slots.find((slot) => slot.dataset.problemFor === name && !slot.closest("[hidden]"));
    const homes = problems.map(({ option }) => named(field ?? option) ?? named(""));
    for (const slot of slots) {
      const own = problems.filter((_, index) => homes[index] === slot);
      showProblems(slot, own, this.#root, slot.dataset.problemFor);
      const control = this.#controlOf(slot);
      if (control) control.ariaInvalid = own.length ? "true" : null;
      if (own.length) slot.closest("details")?.setAttribute("open", "");
    }
  }

  clear() {
    this.show([]);
  }

  reveal() {
    const [slot] = this.#filled;
    if (!slot) return;
    slot.closest("details")?.setAttribute("open", "");
    this.#controlOf(slot)?.focus();
    slot.scrollIntoView({ block: "center" });
  }

  get #slots() {
    return [...this.#root.querySelectorAll("[data-problem-for]")];
  }

  get #filled() {
    return this.#slots.filter((slot) => slot.hasChildNodes());
  }

  #controlOf(slot) {
    return this.#root.querySelector(`[name="${slot.dataset.problemFor}"]`);
  }
}
