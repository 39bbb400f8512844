// Files from the user's computer, and files saved to it.

import { element } from "./dom.js";
import { Refusal } from "../carriers/carrier.js";
import { say } from "./words.js";

const MEGABYTE = 1024 * 1024;
const SAVING_TIME = 60_000;

// Calls back with each file that is chosen with the input or dropped on the area.
export function onFile(input, area, receive) {
  input.addEventListener("change", () => {
    const [file] = input.files;
    input.value = ""; // so that the same file can be chosen again once it is mended
    if (file) receive(file);
  });
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  area.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    area.classList.add("dragging");
  });
  area.addEventListener("dragleave", () => area.classList.remove("dragging"));
  area.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    area.classList.remove("dragging");
    receive(event.dataTransfer.files[0]);
  });
}

export function base64Of(file, input) {
  const most = Number(input.dataset.mostBytes);
  const refusal = (text) => new Refusal([{ text, option: input.name }]);
  return new Promise((resolve, reject) => {
    if (file.size > most) {
      const values = { name: file.name, number: most / MEGABYTE };
      throw refusal(say("{name} is larger than the limit of {number} MB. Check that it is the right file, or save a smaller one.", values));
    }
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(";base64,")[1] ?? "");
    reader.onerror = () => reject(refusal(say("{name} cannot be read. Choose a file, and close any program that has it open.", file)));
    reader.readAsDataURL(file);
  });
}

export function blobOf({ base64, type }) {
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return new Blob([bytes], { type });
}

export function save(file) {
  const address = URL.createObjectURL(blobOf(file));
  element("a", { href: address, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(address), SAVING_TIME);
}
