// The Shop view's controls, each showing and editing one setting: for all languages, or for the chosen one.

import { element, setText } from "../shared/dom.js";
import { base64Of, onFile } from "../shared/files.js";
import { isExpected } from "../shared/problems.js";
import { LOGO } from "./shop-edits.js";

const BY_LANGUAGE = /^(paper|links\.|captions\.)/;
const IN_LANGUAGE = /^languages\.([^.]+)\.(.+)/;
const LISTS = {
  "publish.papers": [["letter", "Letter"], ["a4", "A4"]],
  "publish.editions": [["standard", "Standard"], ["giant", "Giant"]],
};

export class ShopFields {
  #form;
  #edits;

  // `onChange` gets a refusal, if the change could not be taken.
  constructor(form, edits, onChange) {
    [this.#form, this.#edits] = [form, edits];
    form.addEventListener("input", ({ target }) => {
      if (!target.name || target.type === "file") return;
      if (target.name !== "scope") edits.set(this.#keyOf(target.name), this.#valueIn(target));
      onChange();
    });
    const input = form.elements[LOGO];
    onFile(input, form.querySelector("#shop-logo-area"), async (file) => {
      try {
        edits.setLogo({ name: file.name, base64: await base64Of(file, input) });
        onChange();
      } catch (error) {
        if (!isExpected(error)) throw error;
        onChange(error);
      }
    });
    form.querySelector("#shop-logo button").addEventListener("click", () => {
      edits.setLogo(null);
      input.focus();
      onChange();
    });
  }

  get scope() {
    return this.#form.elements.scope.value;
  }

  offer(languages, sections) {
    const named = languages.map(({ tag, english }) => [tag, english]);
    const withUnknown = (known, values) => [...known, ...values.filter((one) => !known.some(([tag]) => tag === one)).map((one) => [one, one])];
    const scopes = [["", "All languages"], ...withUnknown(named, sections).map(([tag, name]) => [tag, `${name} only`])];
    const options = scopes.map(([value, text]) => element("option", { value, selected: value === this.scope }, text));
    this.#form.elements.scope.replaceChildren(...options);
    for (const [name, known] of Object.entries({ ...LISTS, "publish.languages": named })) {
      const ticks = withUnknown(known, [this.#edits.valueOf(name) || []].flat()).map(([value, text]) =>
        element("div", { class: "tick" }, element("label", {}, element("input", { type: "checkbox", name, value }), text)),
      );
      this.#form.querySelector(`[data-list="${name}"]`).replaceChildren(...ticks);
    }
  }

  show() {
    const edits = this.#edits;
    for (const control of this.#form.querySelectorAll('input[name]:not([type="file"])')) {
      const key = this.#keyOf(control.name);
      const value = edits.valueOf(key);
      if (control.type === "radio") control.checked = String(value).toLowerCase() === control.value;
      else if (control.closest("[data-list]")) control.checked = !value || value.includes(control.value);
      else if (control.type === "checkbox") control.checked = value === true;
      else if (control.value !== value) control.value = value;
      control.closest(".field")?.classList.toggle("unsaved", edits.isEdited(key));
      if (BY_LANGUAGE.test(control.name)) {
        control.placeholder = (this.scope && edits.valueOf(control.name)) || (control.dataset.usual ?? "");
      }
    }
    this.#form.querySelector('[name="paper"][value=""]').parentElement.hidden = !this.scope;
    const logo = this.#form.querySelector("#shop-logo");
    logo.hidden = !edits.logoName;
    logo.classList.toggle("unsaved", edits.isEdited(LOGO));
    setText(logo.querySelector("bdi"), edits.logoName);
  }

  // A problem with a setting goes beside its field, or has a button that brings the field into view.
  placed(problem) {
    const [, scope = "", name = problem.option] = IN_LANGUAGE.exec(problem.option ?? "") ?? [];
    if (!scope && !BY_LANGUAGE.test(name ?? "")) return problem;
    if (scope === this.scope) return { ...problem, option: name, part: name };
    return { ...problem, option: "", choices: [{ option: "scope", label: "Show that setting", apply: () => this.turnTo(scope, name) }] };
  }

  labelOf(key) {
    const [, scope, name = key] = IN_LANGUAGE.exec(key) ?? [];
    const field = this.#form.querySelector(`[name="${CSS.escape(name)}"]`)?.closest(".field");
    const label = field?.querySelector("legend, label").textContent ?? { [LOGO]: "The logo", "publish.maker": "Add the maker" }[name];
    return label ? label + (scope ? ` (${scope})` : "") : `“${key.replace(/^wording:/, "")}”`;
  }

  scopeOf({ option }) {
    return BY_LANGUAGE.test(option ?? "") ? "" : IN_LANGUAGE.exec(option ?? "")?.[1];
  }

  turnTo(scope, name = "") {
    const select = this.#form.elements.scope;
    select.value = scope;
    select.dispatchEvent(new Event("input", { bubbles: true }));
    this.#form.querySelector(`[name="${name}"]`)?.focus();
  }

  #keyOf(name) {
    return this.scope && BY_LANGUAGE.test(name) ? `languages.${this.scope}.${name}` : name;
  }

  // A list with everything ticked is left out, so that a language added later is published too.
  #valueIn(control) {
    const ticks = [...(control.closest("[data-list]")?.querySelectorAll("input") ?? [])];
    if (!ticks.length) return control.type === "checkbox" ? control.checked : control.value;
    return ticks.every((tick) => tick.checked) ? "" : ticks.filter((tick) => tick.checked).map((tick) => tick.value);
  }
}
