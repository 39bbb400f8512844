// The Shop view's controls, each showing and editing one setting: for all languages, or for the chosen one.

import { element, setText, sheetTitle } from "../shared/dom.js";
import { base64Of, onFile } from "../shared/files.js";
import { isExpected } from "../shared/problems.js";
import { LOGO } from "./shop-edits.js";
import { NO_CODE, showLinks, showSearches } from "./shop-links.js";
import { fieldOf, isByLanguage, keyOf, listed } from "./shop-words.js";

export class ShopFields {
  #form;
  #edits;
  #onChange;
  #pieces = [];
  #defaultLinks = {};
  #hasNode = true;
  #usualCaptions = {};

  // `onChange` gets a refusal, if the change could not be taken.
  constructor(form, edits, onChange) {
    [this.#form, this.#edits] = [form, edits];
    this.#onChange = onChange;
    form.addEventListener("input", ({ target }) => {
      if (!target.name || target.type === "file" || target.closest("#shop-piece")) return;
      if (target.name !== "scope") edits.set(keyOf(target.name, this.scope), this.#valueIn(target));
      onChange();
    });
    for (const line of form.querySelectorAll("#shop-searches [data-link]")) {
      line.querySelector("button").addEventListener("click", () => this.turnTo("", `links.${line.dataset.link}`));
    }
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

  offer({ languages, sheets, pieces }, { sections, defaultLinks, hasNode }) {
    this.#hasNode = hasNode;
    this.#defaultLinks = defaultLinks;
    this.#pieces = pieces.map(({ name }) => name);
    const named = languages.map(({ tag, english }) => [tag, english]);
    const withUnknown = (known, values) => [...known, ...values.filter((one) => !known.some(([tag]) => tag === one)).map((one) => [one, one])];
    const scopes = [["", "All languages"], ...withUnknown(named, sections).map(([tag, name]) => [tag, `${name} only`])];
    const options = scopes.map(([value, text]) => element("option", { value, selected: value === this.scope }, text));
    this.#form.elements.scope.replaceChildren(...options);
    const fromFiles = { "publish.languages": named, "publish.sheets": [...sheets, ...pieces].map(({ name }) => [name, sheetTitle(name)]) };
    for (const holder of this.#form.querySelectorAll("[data-list]")) {
      const name = holder.dataset.list;
      const known = fromFiles[name] ?? JSON.parse(holder.dataset.choices);
      const ticks = withUnknown(known, [this.#edits.valueOf(name) || []].flat()).map(([value, text]) =>
        element("div", { class: "tick" }, element("label", {}, element("input", { type: "checkbox", name, value }), text)),
      );
      // The same ticks afresh would lose a click, and the keyboard's place.
      if (holder.textContent !== ticks.map((tick) => tick.textContent).join("")) holder.replaceChildren(...ticks);
    }
  }

  showUsualCaptions(captions) {
    this.#usualCaptions = Object.fromEntries(Object.entries(captions).map(([name, text]) => [`captions.${name}`, text]));
    this.show();
  }

  show() {
    const edits = this.#edits;
    for (const control of this.#form.querySelectorAll('.setting input[name]')) {
      const key = keyOf(control.name, this.scope);
      const isNoCode = this.scope && control.name.startsWith("links.") && edits.valueOf(key) === NO_CODE;
      const value = isNoCode ? "" : edits.valueOf(key);
      if (control.type === "radio") control.checked = String(value).toLowerCase() === control.value;
      else if (control.closest("[data-list]")) control.checked = value ? value.includes(control.value) : this.#isUsual(control);
      else if (control.type === "checkbox") control.checked = value === true;
      else if (control.value !== value) control.value = value;
      control.closest(".field")?.classList.toggle("unsaved", edits.isEdited(key));
      if (isByLanguage(control.name)) {
        control.placeholder = (this.scope && edits.valueOf(control.name)) || this.#usualCaptions[control.name] || "";
        this.#sayWhoHasTheirOwn(control);
      }
    }
    showLinks(this.#form, edits, this.scope, this.#defaultLinks, (key, value) => {
      edits.set(key, value);
      this.#onChange();
    });
    showSearches(this.#form, edits, this.#defaultLinks);
    const site = edits.valueOf("publish.site") === "files" ? "files" : "folder";
    for (const holder of this.#form.querySelectorAll("[data-site]")) holder.hidden = holder.dataset.site !== site;
    this.#form.querySelector("#shop-no-node").hidden = this.#hasNode || !this.#form.elements["publish.maker"].checked;
    const logo = this.#form.querySelector("#shop-logo");
    logo.hidden = !edits.logoName;
    logo.classList.toggle("unsaved", edits.isEdited(LOGO));
    setText(logo.querySelector("bdi"), edits.logoName);
  }

  // A problem with a setting goes beside its field, or has a button that brings the field into view.
  placed(problem) {
    const { field, scope } = fieldOf(problem.option ?? "");
    if (!isByLanguage(field)) return problem;
    if (scope === this.scope) return { ...problem, option: field, part: field };
    const show = { option: "scope", label: "Show that setting", apply: () => this.turnTo(scope, field) };
    return { ...problem, option: "", choices: [show] };
  }

  // Undefined for a problem that is the same in every scope.
  scopeOf({ option }) {
    const { field, scope } = fieldOf(option ?? "");
    return isByLanguage(field) ? scope : undefined;
  }

  turnTo(scope, name = "") {
    const select = this.#form.elements.scope;
    select.value = scope;
    select.dispatchEvent(new Event("input", { bubbles: true }));
    this.#form.querySelector(`[name="${name}"]`)?.focus();
  }

  // A change for all languages passes those by.
  #sayWhoHasTheirOwn(control) {
    const holder = control.closest(".field");
    const note = holder.querySelector(".own") ?? holder.appendChild(element("p", { class: "hint own" }));
    const others = this.scope ? [] : [...this.#form.elements.scope.options].slice(1);
    const withOwn = others.filter(({ value }) => this.#edits.valueOf(keyOf(control.name, value)));
    const names = withOwn.map(({ text }) => text.replace(/ only$/, ""));
    setText(note, names.length ? `${listed(names)} ${names.length > 1 ? "have their" : "has its"} own.` : "");
  }

  // A piece for a print shop is published only when it is named.
  #isUsual(tick) {
    return tick.name !== "publish.sheets" || !this.#pieces.includes(tick.value);
  }

  // A list with its usual ticks is left out, so that a language added later is published too.
  #valueIn(control) {
    const ticks = [...(control.closest("[data-list]")?.querySelectorAll("input") ?? [])];
    if (!ticks.length) return control.type === "checkbox" ? control.checked : control.value;
    return ticks.every((tick) => tick.checked === this.#isUsual(tick)) ? "" : ticks.filter((tick) => tick.checked).map((tick) => tick.value);
  }
}
