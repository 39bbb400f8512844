// The maker's worker: Pyodide, running the same Python as the command.

import { Assets, Unfetched, WASM } from "./assets.js";
import * as browser from "./host.js";
import { LOCK } from "./pyodide-lock.js";
import { dropSnapshot, keepSnapshot, readSnapshot } from "./snapshot.js";

const ALLOCATIONS_PER_COLLECTION = 50_000; // what is imported stays, so collecting it is time lost
const WARMING_SHEETS = ["score-sheet", "cards"];

let assets, python, answer;
const placed = new Set();
const host = { ...browser, isPublished: (name) => assets.has(name) && !placed.has(name) };

// Python's own fallback, which it takes where this one module cannot be compiled.
function refuseWasmGc() {
  const mark = "trampoline_call";
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes, ...rest]) {
      if (bytes.byteLength < 1000 && new TextDecoder().decode(bytes).includes(mark)) throw new WebAssembly.CompileError(mark);
      return new Module(bytes, ...rest);
    },
  });
}

function filesOf(name, whole) {
  if (!assets.isPack(name)) return [[name, whole]];
  let end = whole.indexOf(10) + 1;
  const listing = JSON.parse(new TextDecoder().decode(whole.subarray(0, end)));
  return listing.map(([path, size]) => [path, whole.subarray(end, (end += size))]);
}

// Resolves to the paths of the files. Pyodide's own are not among them.
async function place(arriving, starting) {
  const paths = [];
  for (const [name, bytes] of arriving) {
    if (/^py(odide|thon)[._]/.test(name)) continue;
    const files = filesOf(name, await bytes);
    const { FS } = await starting;
    for (const [path, content] of files) {
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, content, { canOwn: true });
      paths.push(path);
    }
    placed.add(name);
  }
  return paths;
}

// Pyodide gets the bytes that were checked, and fetches nothing itself.
// `prepare` is given its module, before Python starts.
async function startPyodide(arriving, options = {}, prepare = () => {}) {
  const blob = async (name, type) => URL.createObjectURL(new Blob([await arriving.get(name)], { type }));
  const module = async (name) => import(await blob(name, "text/javascript"));
  const [{ loadPyodide }, { default: createModule }] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(module));
  const names = ["pyodide.asm.wasm", "python_stdlib.zip"];
  const indexURL = new URL(".", import.meta.url).href; // no real file is asked for there
  const realFetch = fetch;
  globalThis.fetch = async (address, options) => {
    const name = names.find((one) => String(address) === indexURL + one);
    if (!name) return realFetch(address, options);
    const bytes = await arriving.get(name);
    const kept = name.endsWith(".wasm") && (await assets.keptWasm(name));
    return kept || new Response(bytes, { headers: { "Content-Type": WASM } });
  };
  try {
    // Pyodide would not pass on a failure in a download or in `prepare`, and would wait for ever.
    return await new Promise((resolve, reject) => {
      let emscripten;
      const createPyodideModule = (settings) => createModule((emscripten = settings));
      const fsInit = () => Promise.resolve(prepare(emscripten)).catch(reject);
      Promise.all(arriving.values()).catch(reject);
      loadPyodide({ indexURL, packageBaseUrl: indexURL, lockFileContents: LOCK, createPyodideModule, fsInit, ...options }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = realFetch;
  }
}

// Memory points into the compiled extensions, so they are linked first, at the same places every time.
async function linkExtensions(arriving, emscripten) {
  const paths = await place(arriving, emscripten);
  for (const path of paths.filter((one) => one.endsWith(".so"))) {
    const bytes = emscripten.FS.readFile(path);
    emscripten.preloadedWasm[path] = await emscripten.loadWebAssemblyModule(bytes, { loadAsync: true, nodelete: true }, path, {});
  }
}

async function startAfresh(arriving) {
  const starting = startPyodide(arriving);
  const [started] = await Promise.all([starting, place(arriving, starting)]);
  started.registerJsModule("host", host);
  return started;
}

// Resolves to null where there is no snapshot that can be used.
async function startFromSnapshot(arriving, publication) {
  try {
    const snapshot = await readSnapshot(publication);
    if (!snapshot) return null;
    return await startPyodide(arriving, { _loadSnapshot: snapshot.memory, _snapshotDeserializer: () => host }, async (emscripten) => {
      await linkExtensions(arriving, emscripten);
      if (emscripten.wasmTable.length !== snapshot.tableLength) throw new Error("The snapshot was linked otherwise.");
      emscripten.growMemory(snapshot.memory.length);
    });
  } catch (error) {
    if (error instanceof Unfetched) throw error;
    await dropSnapshot(publication);
    return null;
  }
}

function beginWork(started) {
  python = started;
  python.pyimport("gc").set_threshold(ALLOCATIONS_PER_COLLECTION);
  answer = python.pyimport("printables._web.worker").answer;
}

function fetchFirst(publication) {
  if (publication.avoidsWasmGc) refuseWasmGc();
  assets = new Assets(publication);
  return assets.fetchAll(publication.first, (progress) => postMessage({ progress }));
}

async function start(publication) {
  const arriving = fetchFirst(publication);
  const restored = await startFromSnapshot(arriving, publication);
  beginWork(restored ?? (await startAfresh(arriving)));
  return { ready: true, isRestored: Boolean(restored) };
}

// This is asked of a worker of its own, which is never given a name.
async function makeSnapshot(publication) {
  const arriving = fetchFirst(publication);
  const started = await startPyodide(arriving, { _makeSnapshot: true }, (emscripten) => linkExtensions(arriving, emscripten));
  started.registerJsModule("host", host);
  beginWork(started);
  for (const sheet of WARMING_SHEETS) answer("sheet", JSON.stringify({ sheet }));
  answer("guests", JSON.stringify({ label: "" }));
  python.pyimport("gc").collect();
  const serializer = (object) => {
    if (object !== host) throw new Error("Python holds an object that a snapshot cannot.");
    return "host";
  };
  const tableLength = python._module.wasmTable.length;
  await keepSnapshot(publication, { memory: python.makeMemorySnapshot({ serializer }), tableLength });
  return { isKept: true };
}

async function perform({ action, body }) {
  if (action === "nothing") return {};
  for (;;) {
    postMessage({ working: true });
    const { needs, letter, ...answered } = JSON.parse(answer(action, body));
    if (!needs) return answered;
    const wanted = [...new Set(needs)].filter((name) => !placed.has(name));
    if (!wanted.length) throw new Error(`${needs[0]} is not where Python looks`);
    const arriving = assets.fetchAll(wanted, (progress) => postMessage({ progress }));
    try {
      await place(arriving, python);
    } catch (error) {
      if (error instanceof Unfetched) return { unfetched: true, letter }; // the letter that needs this font, if it is one
      throw error;
    }
  }
}

addEventListener("message", async ({ data }) => {
  try {
    if (data.start) postMessage(await start(data.start));
    else if (data.snapshot) postMessage(await makeSnapshot(data.snapshot));
    else postMessage(await perform(data));
  } catch (error) {
    if (error instanceof Unfetched) return postMessage({ unfetched: true });
    console.error(error);
    const isOrdinary = answer && error.name === "PythonError" && error.type !== "MemoryError";
    postMessage(isOrdinary ? { isBug: true } : { crashed: true });
  }
});
