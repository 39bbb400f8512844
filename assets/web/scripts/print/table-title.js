// What the page calls a table.

import { say } from "../shared/words.js";

export function tableTitle(label) {
  return /^\d+$/.test(label) ? say("Table {table}", { table: label }) : label;
}
