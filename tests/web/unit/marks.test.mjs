import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

import { fromBox, inMarks, toBox } from "../../../assets/web/scripts/shared/marks/marks.js";
import { chance } from "./chance.mjs";

const PAIRS = [
  ["a <b>b</b> <i>c</i>", "a **b** *c*"],
  ["<b><i>a</i></b>", "***a***"],
  ["<i><b>a</b> b</i>", "***a** b*"],
  ["<b>a</b><i>b</i>", "**a***b*"],
  ["2 * 3 \\ <b>*</b>", "2 \\* 3 \\ **\\***"],
  ["<b>open", "**open"],
  ["stray</b> *", "stray</b> \\*"],
];

test("emphasis is shown with marks, and typed with them", () => {
  for (const [message, box] of PAIRS) assert.deepEqual([toBox(message), fromBox(box)], [box, message]);
});

test("the box reads marks as a reviewer's workbook does", () => {
  const cases = JSON.parse(readFileSync(new URL("../../translation/marks.json", import.meta.url), "utf8"));
  for (const [typed, message] of cases) assert.equal(fromBox(typed), message);
});

test("any message goes to the box and back unchanged", () => {
  const { below, pick } = chance(1);
  const pieces = ["<b>", "</b>", "<i>", "</i>", "<B >", "*", "**", "\\", "a", " ", "{x}", "ש", "\n"];
  for (let round = 0; round < 20_000; round++) {
    const message = Array.from({ length: below(10) }, () => pick(pieces)).join("");
    assert.equal(fromBox(toBox(message)), message);
  }
});

test("a problem speaks of marks", () => {
  assert.equal(inMarks("<i> is never closed. Add </i>."), "* is never closed. Add *. To print an asterisk, type \\*.");
});
