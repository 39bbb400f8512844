// A closed fold shows the values that are in it.

import { setText } from "../shared/dom.js";

export function showFoldValues(form) {
  for (const fold of form.querySelectorAll(".fold")) {
    const controls = [...fold.querySelectorAll("input, select")].filter((control) => !control.closest(".option[hidden]"));
    const values = controls.map(valueOf).filter(Boolean);
    const shown = fold.querySelector("summary i");
    setText(shown.querySelector("bdi"), values.join(" · "));
    shown.querySelector("span").hidden = values.length > 0;
  }
}

// A number means little without its label, and the usual one needs no mention.
function valueOf(control) {
  const label = control.labels[0]?.textContent.trim();
  if (control.tagName === "SELECT") return control.selectedOptions[0]?.textContent.split(" – ")[0];
  if (control.type === "checkbox") return control.checked && control.nextElementSibling.firstChild.data.trim();
  if (control.type === "date") return control.value && control.valueAsDate?.toLocaleDateString(document.documentElement.lang, { dateStyle: "long", timeZone: "UTC" });
  const isNumber = control.closest(".option")?.dataset.kind === "int";
  if (control.type !== "radio") return control.value && (isNumber ? `${label}: ${control.value}` : control.value);
  if (!control.checked || !isNumber) return control.checked && label;
  return !control.defaultChecked && `${control.closest("fieldset").querySelector("legend").textContent}: ${label}`;
}
