// Showing a refusal beside the field that caused it.

import { element } from "./dom.js";
import { Refusal, Unreachable } from "./server.js";

export function isExpected(error) {
  return error instanceof Refusal || error instanceof Unreachable;
}

export class Problems {
  #root;
  #shown = null;

  constructor(root) {
    this.#root = root;
  }

  get isBesideField() {
    return Boolean(this.#shown?.slot.dataset.problemFor);
  }

  // With no field of that name, it goes in the slot that has no name.
  show(error, option = error.option) {
    const slots = [...this.#root.querySelectorAll("[data-problem-for]")];
    const named = (name) => slots.find((slot) => slot.dataset.problemFor === name && !slot.closest("[hidden]"));
    const slot = named(option) ?? named("");
    if (this.#shown?.slot === slot && this.#shown.message === error.message) return;
    this.clear();
    if (!slot) return;
    const control = this.#root.querySelector(`[name="${slot.dataset.problemFor}"]`);
    slot.append(error.message);
    if (control && error.choices?.length) slot.append(choiceButtons(error.choices, control));
    control?.setAttribute("aria-invalid", "true");
    slot.closest("details")?.setAttribute("open", "");
    this.#shown = { slot, control, message: error.message };
  }

  clear() {
    this.#shown?.slot.replaceChildren();
    this.#shown?.control?.removeAttribute("aria-invalid");
    this.#shown = null;
  }

  reveal() {
    this.#shown?.control?.focus();
    this.#shown?.slot.scrollIntoView({ block: "center" });
  }
}

function choiceButtons(choices, control) {
  const buttons = choices.map((choice) => {
    const button = element("button", { type: "button" }, choice);
    button.addEventListener("click", () => {
      control.value = choice;
      control.focus();
      control.dispatchEvent(new Event("input", { bubbles: true }));
    });
    return button;
  });
  return element("div", { class: "choices", role: "group", "aria-label": "Choose one" }, ...buttons);
}
