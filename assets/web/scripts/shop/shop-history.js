// Going back to the shop's files as they were at an earlier publication, and mending settings that do not load.

import { ask } from "../carriers/carrier.js";
import { button, element, setItems, setText } from "../shared/dom.js";
import { isExpected, sentence, showProblems } from "../shared/problems.js";
import { changeInWords, labelOf, listed } from "./shop-words.js";

const view = document.querySelector('[data-view="shop"]');
const part = (name) => view.querySelector(`#shop-${name}`);

const dateOf = ({ time }) => new Date(time).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" });

export class ShopHistory {
  #replaceFiles;
  #shown = "";
  #checksum = ""; // of the broken settings file in the box

  // `replaceFiles` asks for an action that replaces the shop's files. It resolves to the reply, or to null if the user declines.
  constructor(replaceFiles) {
    this.#replaceFiles = replaceFiles;
    part("save-text").addEventListener("click", () => this.#saveText());
    part("last-good").addEventListener("click", () => this.#restoreLastGood());
  }

  // `unreadable` are the problems that keep the shop's files from opening.
  async refresh(unreadable = []) {
    const reply = await ask("shop/history").catch((error) => (isExpected(error) ? null : Promise.reject(error)));
    if (!reply) return;
    this.#showBroken(reply.broken);
    showProblems(part("unreadable"), reply.broken ? [] : unreadable, view);
    if (this.#shown === JSON.stringify(reply.versions)) return;
    this.#shown = JSON.stringify(reply.versions);
    const items = reply.versions.map((version) => this.#item(version));
    part("history").querySelector("ol").replaceChildren(...(items.length ? items : [element("li", {}, "There is none yet.")]));
  }

  forgetMessage() {
    setText(part("restored"), "");
  }

  // What has been typed in the box stays, until the file itself changes.
  #showBroken(broken) {
    part("broken").hidden = !broken;
    if (!broken) this.#checksum = "";
    if (!broken || broken.checksum === this.#checksum) return;
    const { text, checksum, faults, hasEarlier } = broken;
    const box = part("settings-text");
    const markedLine = faults[0].line;
    this.#checksum = checksum;
    part("last-good").hidden = !hasEarlier;
    setItems(part("faults"), faults.map((fault) => (fault.line ? `Line ${fault.line}: ${fault.text}` : sentence(fault.text))));
    box.value = text;
    box.style.setProperty("--marked-line", markedLine);
    box.scrollTop = (markedLine - box.rows / 2) * parseFloat(getComputedStyle(box).lineHeight);
  }

  async #saveText() {
    const saved = await this.#try("shop/settings-text", { text: part("settings-text").value, checksum: this.#checksum }, "broken-problem");
    if (saved && part("broken").hidden) this.#confirm(["The settings are mended and saved."]);
  }

  #item(version) {
    const { wasPublished, isDamaged, isReadable, isPresent, changes, goingBack } = version;
    const title = `${dateOf(version)}, ${wasPublished ? "published" : "saved but not published"}`;
    const back = button("Go back to this", () => this.#restore(version), { class: "quiet", "aria-label": `Go back to this: ${title}` });
    let lines = changes?.map(changeInWords) ?? ["The earliest that is kept."];
    if (!isReadable) lines = ["Its settings cannot be read."];
    if (isDamaged) lines = ["Unreadable: its file in printables-history is damaged."];
    if (!lines.length) lines = ["No change that shows here."];
    const lost = goingBack?.filter(({ key, after }) => key.startsWith("translation:") && !after).map(({ key }) => labelOf(key)) ?? [];
    if (lost.length) lines.push(`Going back to this takes away: ${listed(lost)}.`);
    return element(
      "li",
      {},
      element("p", {}, element("b", {}, title), isPresent ? element("small", {}, "as it is now") : isDamaged ? "" : back),
      element("ul", { class: "notes" }, ...lines.map((line) => element("li", {}, line))),
    );
  }

  async #restore(version) {
    if (!(await this.#try("shop/restore", { number: version.number }))) return;
    const changes = version.goingBack?.map(changeInWords) ?? [];
    this.#confirm([`Everything is as it was on ${dateOf(version)}.`, ...changes, "What you had before is kept under “Go back”. Publish to put this in the downloads."]);
  }

  #confirm(lines) {
    setText(part("restored"), lines.join("\n"));
    part("restored").focus({ preventScroll: true });
    part("restored").scrollIntoView({ block: "center" });
  }

  async #restoreLastGood() {
    if (!(await this.#try("shop/last-good-settings", {}, "broken-problem"))) return;
    this.#confirm(["The last good settings are back. The broken ones are kept under “Go back”."]);
  }

  async #try(action, fields, slot = "history-problem") {
    showProblems(part(slot), [], view);
    try {
      return await this.#replaceFiles(action, fields);
    } catch (error) {
      if (!isExpected(error)) throw error;
      showProblems(part(slot), error.problems, view);
      part(slot).scrollIntoView({ block: "center" });
      return null;
    }
  }
}
