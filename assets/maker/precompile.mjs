// Run by Node while the maker is packed. It imports what the maker will, and saves those modules' bytecode,
// and that of our templates.

import { readFileSync, writeFileSync } from "node:fs";

import { LOCK } from "./pyodide-lock.mjs";
import { loadPyodide } from "./pyodide.mjs";

const env = { PYTHONNODEBUGRANGES: "1" }; // the columns for tracebacks would add to every visitor's download
const python = await loadPyodide({ lockFileContents: LOCK, packageBaseUrl: "./", env });
python.registerJsModule("host", { isPublished: () => false });
python.unpackArchive(new Uint8Array(readFileSync("packages.zip")), "zip", {
  extractDir: "/lib/python3.14/site-packages",
});
const PROGRAM = `
import importlib.util, marshal, sys, zipfile

import printables._web.worker, printables._engine.pdf.paint
import babel.messages.plurals, chardet, difflib, idna.uts46data, uniseg.linebreak
import printables._guests.reading.steps, printables._guests.saved_seating
from printables._engine.markup.compiled import PACKED_SUFFIX
from printables._engine.markup.sandbox import Sandbox
from printables._shop.built_in import TEMPLATES
from printables._shop.shop import default_shop

chardet.detect(b"Zo\\xeb")
FOLDERS = {"/lib/python314.zip/": "stdlib/", "/lib/python3.14/site-packages/": "site/"}
UNCHECKED = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
files = {getattr(module, "__file__", None) or "": module for module in list(sys.modules.values())}
with zipfile.ZipFile("/bytecode.zip", "w") as archive:
    for path, module in sorted(files.items()):
        for start, folder in FOLDERS.items():
            if path.startswith(start) and path.endswith(".py") and hasattr(module.__loader__, "get_data"):
                code = compile(module.__loader__.get_data(path), path, "exec", optimize=2)
                archive.writestr(folder + path.removeprefix(start) + "c", UNCHECKED + marshal.dumps(code))
    sandbox = Sandbox({}, dict.fromkeys(["number", "percent"], lambda value: value))
    for path in sorted(TEMPLATES.rglob("*.xml")):
        name = path.relative_to(TEMPLATES)
        code = sandbox.compile_metered(*default_shop().templates.source(str(name)))
        archive.writestr(f"templates/{name.with_suffix(PACKED_SUFFIX)}", marshal.dumps(code))
`;
try {
  python.runPython(PROGRAM);
} catch (error) {
  if (error.name !== "PythonError") throw error;
  console.error(`The packed Python failed\n${error.message.trim()}`);
  process.exit(1);
}
writeFileSync("bytecode.zip", python.FS.readFile("/bytecode.zip"));
