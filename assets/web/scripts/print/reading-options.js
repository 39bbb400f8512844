// The options that say how a list is read, by name, each with the `role` that it gives a column and its `unset` value.

export const READING_OPTIONS = new Map(Object.entries(JSON.parse(document.querySelector("#reading-options").textContent)));
