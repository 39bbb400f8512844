// Beside the Download button: what it will make, or what it waits for, and what has been saved.

import { setText } from "../shared/dom.js";
import { say, sayCount } from "../shared/words.js";
import { whoIsComing } from "./night/guests.js";
import { titleOfSheet } from "./wording.js";

export class DownloadBar {
  #view;

  constructor(view) {
    this.#view = view;
  }

  // `made` is null while the sheet cannot be made.
  show(night, { made, pages, takesNames }, isWaiting) {
    setText(this.#part("makes"), isWaiting ? say("Check the list first") : made ? contents(made, pages) : "");
    const isEverybodyOut = takesNames && made && !made.seated.length && whoIsComing(night).leftOut.length > 0;
    setText(this.#part("nobody"), isEverybodyOut ? say("Everybody is left out, so the sheet is blank.") : "");
  }

  // With no file, the last message goes.
  showSaved(file) {
    const isPdf = file?.type === "application/pdf";
    this.#part("saved").hidden = !file;
    this.#part("advice").hidden = isPdf;
    const words = file && (isPdf ? say("Saved as {name}. Print it at 100%, not “fit to page”.", file) : `${say("Saved as {name}.", file)} ${say("To reopen the night, choose the saved file as the guest list.")}`);
    setText(this.#part("saved-as"), words ?? "");
  }

  #part(name) {
    return this.#view.querySelector(`#print-${name}`);
  }
}

function contents({ sheet, parts }, pages) {
  const cards = parts.filter(({ table, rulesMark }) => table && !rulesMark).length || 2 * (pages - parts.length);
  const what = sheet === "cards" ? sayCount("{count} card", "{count} cards", cards) : titleOfSheet(sheet);
  return `${what}, ${sayCount("{count} page", "{count} pages", pages)}`;
}
