// A page's SVG, kept in the document so that a key redraws only the parts that it changed.

import { element } from "./dom.js";

export class PagePicture {
  root = element("div", { class: "picture", role: "img" });
  #shadow = this.root.attachShadow({ mode: "open" }); // the other views' pictures use the same ids
  #outerTags = "";
  #parts = []; // the markup of each child

  // `svg` has a line for its opening tag, for each child and for its closing tag. Nobody's text is in it.
  draw(svg, label) {
    const [opening, ...parts] = svg.split("\n");
    const closing = parts.pop();
    if (opening + closing !== this.#outerTags) this.#startPage(opening + closing);
    this.#changeParts(parts);
    this.root.setAttribute("aria-label", label);
  }

  #startPage(outerTags) {
    this.#shadow.innerHTML = outerTags;
    this.#shadow.firstChild.setAttribute("part", "page");
    this.#shadow.firstChild.setAttribute("aria-hidden", true);
    this.#outerTags = outerTags;
    this.#parts = [];
  }

  // What stays is never moved, since the browser would draw it afresh.
  #changeParts(parts) {
    const page = this.#shadow.firstChild;
    const shown = [...page.children];
    let next = 0;
    for (const part of parts) {
      const found = this.#parts.indexOf(part, next);
      if (found >= 0) {
        for (const gone of shown.slice(next, found)) gone.remove();
        next = found + 1;
      } else if (next < shown.length) {
        shown[next].insertAdjacentHTML("beforebegin", part);
      } else {
        page.insertAdjacentHTML("beforeend", part);
      }
    }
    for (const gone of shown.slice(next)) gone.remove();
    this.#parts = parts;
  }
}
