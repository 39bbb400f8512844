// The preview: the PDF that the download button saves, and a picture of one of its pages.

import { element, setText } from "./dom.js";
import { save } from "./files.js";
import { Lane } from "./lane.js";
import { isExpected, Problems, showProblems } from "./problems.js";
import { ask, Unreachable } from "./server.js";

const SLOW = 600; // ms before the page is dimmed, so that an ordinary keystroke never flickers

export class Preview {
  #root;
  #form;
  #make;
  #problems;
  #lane = new Lane((turn) => this.#run(turn));
  #reply = null; // the one that matches the form, if the form can be printed
  #changes = 0;
  #changesMade = 0;
  #page = 0;
  #slowTimer = null;

  // `make` asks the server for the sheet, and passes the reply to `show`.
  constructor(view, make) {
    this.#root = view.querySelector(".preview");
    this.#form = view.querySelector("form");
    this.#make = make;
    this.#problems = new Problems(view);
    this.#part(".previous").addEventListener("click", () => this.#turnTo(this.#page - 1));
    this.#part(".next").addEventListener("click", () => this.#turnTo(this.#page + 1));
    this.#part(".pager input").addEventListener("input", ({ target }) => {
      if (Number.isInteger(target.valueAsNumber)) this.#turnTo(target.valueAsNumber - 1);
    });
    view.querySelector(".jump").addEventListener("click", () => {
      this.#root.scrollIntoView();
      this.#root.focus();
    });
  }

  // What the server needs to know to draw the picture.
  get view() {
    const width = Math.round(this.#part(".paper").clientWidth * devicePixelRatio);
    return { page: this.#page, width, paper: this.#form.elements.paper.value };
  }

  refresh({ fromFirstPage = false } = {}) {
    if (fromFirstPage) this.#page = 0;
    this.#changes++;
    this.#lane.request();
  }

  // A reply without `held` is a glimpse of a first page, whose PDF is still to come.
  async show(reply, signal) {
    await this.#draw(reply, reply.title, signal);
    this.#root.classList.remove("outdated");
    this.#stopWaiting();
    this.#problems.clear();
    this.#reply = reply.held ? reply : null;
    setText(this.#part(".status"), reply.held ? "" : "Making the other pages…");
    if (!reply.held) return;
    this.#page = Math.min(this.#page, reply.held.pages - 1);
    this.#showPager(reply.page);
    this.warn(reply.warnings);
  }

  warn(warnings) {
    showProblems(this.#part(".warnings"), warnings, this.#form);
  }

  fail(error) {
    if (!isExpected(error)) throw error;
    this.#reply = null;
    this.#problems.show(error.problems);
    this.#root.classList.add("outdated");
    this.#part(".pager").hidden = true;
    this.warn([]);
    const advice = "The preview will catch up once the problem marked in the form is mended.";
    setText(this.#part(".status"), this.#problems.isBesideField ? advice : "");
    if (error instanceof Unreachable) dispatchEvent(new Event("server-lost"));
  }

  // Resolves to whether what is in the form can be printed, and leads to the problem if not.
  async ready() {
    await this.#lane.settled();
    if (!this.#reply) this.#problems.reveal();
    return Boolean(this.#reply);
  }

  async download() {
    if (await this.ready()) save({ name: this.#reply.fileName, type: "application/pdf", base64: this.#reply.held.pdf });
  }

  #part(selector) {
    return this.#root.querySelector(selector);
  }

  #turnTo(page) {
    if (!this.#reply || page < 0 || page >= this.#reply.held.pages) return;
    this.#page = page;
    this.#lane.request();
  }

  async #run(turn) {
    const changes = this.#changes;
    this.#slowTimer ??= setTimeout(() => (this.#part(".paper").ariaBusy = "true"), SLOW);
    try {
      if (changes === this.#changesMade && this.#reply) await this.#turnPage(turn);
      else await this.#make(turn);
      this.#changesMade = changes;
    } catch (error) {
      turn.signal.throwIfAborted();
      if (error.problems?.[0].kind === "stale_preview") this.refresh();
      else this.fail(error);
    }
    this.#stopWaiting();
  }

  #stopWaiting() {
    clearTimeout(this.#slowTimer);
    this.#slowTimer = this.#part(".paper").ariaBusy = null;
  }

  async #turnPage({ signal }) {
    const picture = await ask("picture", { ...this.#reply.held, view: this.view }, signal);
    await this.#draw(picture, this.#reply.title, signal);
    this.#showPager(picture.page);
  }

  async #draw({ image, page }, title, signal) {
    const picture = element("img", { src: image, alt: `${title}, page ${page + 1}` });
    await picture.decode(); // so that the old page stays until the new one can be painted
    signal.throwIfAborted();
    this.#part(".paper").replaceChildren(picture);
  }

  #showPager(page) {
    const { pages } = this.#reply.held;
    const number = this.#part(".pager input");
    this.#part(".pager").hidden = pages === 1;
    number.max = pages;
    if (page === this.#page) number.value = page + 1; // unless another number is being typed
    setText(this.#part(".page-count"), `of ${pages.toLocaleString("en")}`);
    // Not `disabled`, which would drop the keyboard's place at the last page.
    this.#part(".previous").setAttribute("aria-disabled", page === 0);
    this.#part(".next").setAttribute("aria-disabled", page === pages - 1);
  }
}
