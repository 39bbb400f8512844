// Types into a PDF form with pdf.js and its script sandbox, then prints the fields' values as JSON.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [library, file, typing] = process.argv.slice(2);
const load = (name) => import(pathToFileURL(`${library}/legacy/build/${name}`));

const { getDocument } = await load("pdf.mjs");
const pdf = await getDocument({ data: new Uint8Array(readFileSync(file)), verbosity: 0 }).promise;
const objects = await pdf.getFieldObjects();
const nameOf = Object.fromEntries(Object.entries(objects).map(([name, [field]]) => [field.id, name]));
const values = {};

globalThis.window = {
  CustomEvent,
  console,
  setTimeout,
  clearTimeout,
  dispatchEvent({ detail }) {
    if (detail.id in nameOf && "value" in detail) values[nameOf[detail.id]] = String(detail.value ?? "");
  },
};
const sandbox = await (await load("pdf.sandbox.mjs")).QuickJSSandbox();
sandbox.create({
  objects,
  calculationOrder: await pdf.getCalculationOrderIds(),
  appInfo: { platform: "Linux", language: "en-US" },
  docInfo: { numPages: pdf.numPages },
});
for (const [name, value] of JSON.parse(typing)) {
  sandbox.dispatchEvent({ id: objects[name][0].id, name: "Keystroke", value, willCommit: true, commitKey: 2 });
}
console.log(JSON.stringify(values));
