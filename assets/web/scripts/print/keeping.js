// Under the Names box: Undo, Clear, and keeping the night on this device.

import { setText } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { cleared, everyName, hasNames } from "./night/night.js";
import { someNames } from "./wording.js";

export class Keeping {
  #view;
  #editor;

  constructor(view, editor) {
    const { store } = editor;
    const { names, "keep-on-device": tick } = view.querySelector("form").elements;
    this.#view = view;
    this.#editor = editor;
    tick.addEventListener("input", () => {
      const other = tick.checked && store.otherKeptNight;
      if (!other) store.keepOnDevice(tick.checked);
      this.#ask(other);
    });
    this.#part("other-night").addEventListener("click", ({ target }) => {
      if (!target.value) return;
      if (target.value === "replace") store.keepOnDevice(true);
      if (target.value === "open") store.openKeptNight();
      this.#ask(null);
      tick.focus();
      editor.redraw();
    });
    this.#part("clear").addEventListener("click", () => {
      editor.step(cleared);
      names.focus();
    });
    this.#part("undo").addEventListener("click", () => {
      editor.undo();
      if (!store.canUndo) names.focus();
    });
    addEventListener("beforeunload", (event) => {
      store.flush();
      if (!store.isStored && hasNames(store.night)) event.preventDefault();
    });
  }

  show() {
    const { night, isKeptOnDevice, isStored, canUndo } = this.#editor.store;
    const isAsking = !this.#part("other-night").hidden;
    this.#part("keep-on-device input").checked = isKeptOnDevice || isAsking;
    let words = isKeptOnDevice ? say("This browser keeps them, but may forget them: Safari does after a week. To be sure, save the seating.") : say("They are forgotten when you close this tab.");
    if (!isStored) words = say("This browser cannot keep them, so a reload would lose them.");
    setText(this.#part("keeping"), words);
    this.#part("clear").hidden = !hasNames(night);
    this.#part("undo").hidden = !canUndo;
  }

  #ask(otherNight) {
    this.#part("other-night").hidden = !otherNight;
    if (otherNight) {
      const names = someNames(everyName(otherNight), 4);
      setText(this.#part("other-night p"), say("Another night is kept on this device, and there is room for one: {names}", { names }));
    }
    this.show();
  }

  #part(name) {
    return this.#view.querySelector(`#print-${name}`);
  }
}
