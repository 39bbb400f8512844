import assert from "node:assert/strict";
import test from "node:test";

import * as drafts from "../../../assets/web/scripts/translate/draft/draft.js";
import { chance } from "./chance.mjs";

const ID = "1-2";
const message = (source, forms = [""], english = [source]) => ({ source, english, forms });
const OPENED = { po: "opened", messages: ["a", "b", "c", "d"].map((source) => message(source)) };
const [A, B, C] = OPENED.messages;
const BEGUN = { file: { po: "begun", label: "it.po", name: "Italian", started: 1 }, edits: {}, undo: null };

function stored(records, writes) {
  const all = Object.entries({ ...records, ...Object.fromEntries(JSON.parse(JSON.stringify(writes))) });
  return Object.fromEntries(all.filter(([, record]) => record !== null));
}

test("two tabs that hear of each other late lose nothing, and a change to one message writes no other", () => {
  for (let seed = 0; seed < 200; seed++) {
    const { below, pick } = chance(seed);
    let records = stored({}, drafts.writesFor(ID, null, BEGUN));
    const tabs = [BEGUN, BEGUN];
    const last = {};
    for (let step = 0; step < 30; step++) {
      const tab = below(2);
      if (!below(4)) tabs[tab] = drafts.fromRecords(ID, records);
      const edited = pick(OPENED.messages);
      last[edited.source] = [`text ${step}`];
      const next = drafts.withEdit(tabs[tab], edited, last[edited.source]);
      const writes = drafts.writesFor(ID, tabs[tab], next);
      assert.equal(writes.length, 1);
      records = stored(records, writes);
      tabs[tab] = next;
    }
    assert.deepEqual(drafts.requestOf(drafts.fromRecords(ID, records), OPENED).edits, last);
  }
});

test("a draft of format 1 has its typing put into the file, and what is typed meanwhile stays", () => {
  const records = { [`printables.draft.${ID}`]: BEGUN.file, [`printables.edits.${ID}`]: { a: ["uno"], b: ["due"] } };
  const old = drafts.fromRecords(ID, records);
  const outdated = drafts.outdatedEdits(old, OPENED);
  assert.deepEqual(Object.keys(outdated), ["a", "b"]);
  const next = drafts.withFile(drafts.withEdit(old, B, ["DUE"]), "carried", outdated);
  const after = stored(records, drafts.writesFor(ID, old, next));
  assert.deepEqual(drafts.fromRecords(ID, after), next);
  assert.deepEqual(drafts.requestOf(next, OPENED).edits, { b: ["DUE"] });
});

test("typing for English that has since changed is not passed off as current", () => {
  const draft = drafts.withEdit(BEGUN, A, ["uno"]);
  const reworded = { po: "", messages: [message("a", [""], ["the shop's"])] };
  assert.deepEqual([drafts.requestOf(draft, reworded).edits, Object.keys(drafts.outdatedEdits(draft, reworded))], [{}, ["a"]]);
});

test("a review and its undoing both leave what was typed meanwhile", () => {
  const sent = drafts.withEdit(BEGUN, A, ["mine"]);
  const reviewed = { po: "reviewed", messages: ["a", "b", "c", "d"].map((source) => message(source, ["theirs"])) };
  const taken = drafts.withReview(drafts.withEdit(sent, B, ["meanwhile"]), { draft: sent, opened: OPENED }, reviewed);
  const texts = (draft) => OPENED.messages.map((one) => drafts.formsOf(draft, one)[0]);
  assert.deepEqual(texts(taken), ["theirs", "meanwhile", "theirs", "theirs"]);
  const undone = drafts.withoutReview(drafts.withEdit(taken, C, ["since"]));
  assert.deepEqual([texts(undone), undone.file.po], [["mine", "meanwhile", "since", ""], "begun"]);
});

test("undoing a review takes back each plural form that has not been typed in since", () => {
  const plural = message("a", ["uno", "due"]);
  const sent = { draft: BEGUN, opened: { po: "", messages: [plural] } };
  const taken = drafts.withReview(BEGUN, sent, { po: "reviewed", messages: [message("a", ["theirs", "due"])] });
  assert.deepEqual(drafts.formsOf(drafts.withoutReview(taken), plural), ["uno", "due"]);
  assert.deepEqual(drafts.formsOf(drafts.withoutReview(drafts.withEdit(taken, plural, ["theirs", "mine"])), plural), ["uno", "mine"]);
});
