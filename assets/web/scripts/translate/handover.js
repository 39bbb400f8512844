// A draft on its way to others: the .po once it is checked, and a reviewer's workbook out and back.

import { ask } from "../carriers/carrier.js";
import { button, counted, element, setItems, setText, sheetTitle } from "../shared/dom.js";
import { base64Of, onFile, save } from "../shared/files.js";
import { isExpected, sentence, worded } from "../shared/problems.js";

function formName(sheet, form) {
  const marks = [form.edition === "giant" && "Giant", form.paper === "a4" ? "A4" : "Letter", form.largePrint && "large print"];
  return `${sheetTitle(sheet)} (${marks.filter(Boolean).join(", ")})`;
}

// `desk` is what the editor lends: its draft, its rows, and ways to go to one.
export function offerHandover(root, desk) {
  const part = (name) => root.querySelector(`#translate-${name}`);
  const { reviewer, workbook } = root.querySelector("form").elements;
  const saveFile = async (action) => save(await ask(action, desk.draft().request));
  let isBusy = false;

  const reporting = (slot, work) => async (...given) => {
    if (isBusy) return;
    isBusy = true;
    try {
      slot.replaceChildren();
      await work(...given);
    } catch (error) {
      if (!isExpected(error)) throw error;
      setText(slot, error.problems.map((problem) => worded(problem)).join("\n"));
    } finally {
      setText(part("checking"), "");
      isBusy = false;
    }
  };

  async function findings() {
    const found = [];
    const add = (text, show) => found.push(element("div", {}, `${text} `, button("Show", show, { class: "quiet" })));
    const faulty = await desk.faultyRows();
    if (faulty.length) add(`There is a problem in ${counted(faulty.length, "message")}.`, () => desk.reveal(faulty[0]));
    for (const sheet of desk.sheets()) {
      setText(part("checking"), `Trying every edition and paper: ${sheetTitle(sheet)}…`);
      const { problems, form } = await ask("translation/check", { ...desk.draft().request, sheet });
      if (!form) continue;
      const { largePrint, ...rest } = form;
      add(`${formName(sheet, form)}: ${sentence(problems[0].text)}`, () => desk.choose({ sheet, "large-print": largePrint, ...rest }));
    }
    return found;
  }

  async function downloadPo() {
    const found = await findings();
    if (!found.length) return saveFile("translation/po");
    const anyway = button("Download it unfinished", reporting(part("findings"), () => saveFile("translation/po")));
    const opening = element("div", {}, "The shop could not publish this file yet.");
    return part("findings").replaceChildren(opening, ...found, element("div", {}, anyway));
  }

  async function change(action, fields) {
    const sent = desk.draft().request;
    const reply = await ask(action, { ...sent, ...fields });
    desk.draft().rebase(reply, sent);
    desk.reopen(reply);
    return reply;
  }

  async function bringBack(file) {
    setItems(part("changes"), []);
    const fields = { workbook: await base64Of(file, workbook), "workbook-label": file.name };
    const { changes } = await change("translation/import", fields);
    setItems(part("changes"), changes.length ? changes : ["The workbook has no changes."]);
  }

  async function markAsChecked() {
    if (!reviewer.value.trim()) return reviewer.focus();
    const { status } = await change("translation/open", { reviewer: reviewer.value });
    return setItems(part("changes"), [`${sentence(status)}.`]);
  }

  const inReview = (work) => reporting(part("workbook-problem"), work);
  part("download-po").addEventListener("click", reporting(part("findings"), downloadPo));
  part("export").addEventListener("click", inReview(() => saveFile("translation/export")));
  part("mark").addEventListener("click", inReview(markAsChecked));
  onFile(workbook, part("sharing"), inReview(bringBack));
}
