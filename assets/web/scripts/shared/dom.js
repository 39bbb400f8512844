// Building elements. Text only ever becomes text nodes, so a name or a translation cannot be markup.

export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) made.setAttribute(name, value === true ? "" : value);
  }
  made.append(...children);
  return made;
}

export function button(label, onClick, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", onClick);
  return made;
}

// Rewriting the same words would make a screen reader say them again.
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

export function setItems(list, texts) {
  const shown = [...list.children].map((item) => item.textContent);
  if (JSON.stringify(shown) === JSON.stringify(texts)) return;
  list.replaceChildren(...texts.map((text) => element("li", {}, text)));
}

export function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

export function sheetTitle(name) {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
}

export function offerLanguages(select, languages) {
  const chosen = select.value;
  select.replaceChildren(
    ...languages.map(({ tag, name, english }) =>
      element("option", { value: tag, selected: tag === chosen }, name === english ? name : `${name} – ${english}`),
    ),
  );
}
