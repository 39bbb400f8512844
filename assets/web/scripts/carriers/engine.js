// The maker's worker: Pyodide, running the same Python as the command.

import { Assets, Unfetched, WASM } from "./assets.js";
import { LOCK } from "./pyodide-lock.js";

const ALLOCATIONS_PER_COLLECTION = 50_000; // what is imported stays, so collecting it is time lost

let assets, python, answer;
const placed = new Set();

// What Python asks of the browser, in place of ICU.
const host = {
  isPublished: (name) => assets.has(name) && !placed.has(name),
  segments(text, granularity) {
    return JSON.stringify(Array.from(new Intl.Segmenter("en", { granularity }).segment(text), (s) => s.segment));
  },
  numberFormatter(tag, asPercent, zero) {
    const style = asPercent ? { style: "percent" } : { useGrouping: false, maximumFractionDigits: 6 };
    return new Intl.NumberFormat([tag, "en"], { ...style, numberingSystem: digitsWith(zero), roundingMode: "halfEven" }).format;
  },
  longDate(day, tag, zero) {
    return new Intl.DateTimeFormat([tag, "en"], { dateStyle: "long", timeZone: "UTC", numberingSystem: digitsWith(zero) }).format(new Date(day));
  },
};

// Browsers differ in the digits that they give a language, so publishing has noted the shop's.
function digitsWith(zero) {
  if (!zero) return undefined;
  const systems = zero === "0" ? ["latn"] : Intl.supportedValuesOf("numberingSystem");
  return systems.find((numberingSystem) => new Intl.NumberFormat("en", { numberingSystem }).format(0) === zero);
}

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

async function place(name, arriving) {
  const files = filesOf(name, await arriving);
  const { FS } = await python;
  for (const [path, bytes] of files) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes, { canOwn: true });
  }
  placed.add(name);
}

// Pyodide gets the bytes that were checked, and fetches nothing itself.
async function startPyodide(arriving) {
  const blob = async (name, type) => URL.createObjectURL(new Blob([await arriving.get(name)], { type }));
  const module = async (name) => import(await blob(name, "text/javascript"));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(module));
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
    return await loadPyodide({ indexURL, packageBaseUrl: indexURL, lockFileContents: LOCK, createPyodideModule });
  } finally {
    globalThis.fetch = realFetch;
  }
}

async function start({ first, avoidsWasmGc, ...publication }) {
  if (avoidsWasmGc) refuseWasmGc();
  assets = new Assets(publication);
  const arriving = assets.fetchAll(first, (progress) => postMessage({ progress }));
  python = startPyodide(arriving);
  const ours = first.filter((name) => !/^py(odide|thon)[._]/.test(name));
  // Pyodide would not pass on the failure of a download that it waits for.
  await Promise.all([...arriving.values(), python, ...ours.map((name) => place(name, arriving.get(name)))]);
  (await python).registerJsModule("host", host);
  (await python).pyimport("gc").set_threshold(ALLOCATIONS_PER_COLLECTION);
  answer = (await python).pyimport("printables._web.worker").answer;
  return { ready: true };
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
      await Promise.all(wanted.map((name) => place(name, arriving.get(name))));
    } catch (error) {
      if (error instanceof Unfetched) return { unfetched: true, letter }; // the letter that needs this font, if it is one
      throw error;
    }
  }
}

addEventListener("message", async ({ data }) => {
  try {
    postMessage(await (data.start ? start(data.start) : perform(data)));
  } catch (error) {
    if (error instanceof Unfetched) return postMessage({ unfetched: true });
    console.error(error);
    const isOrdinary = answer && error.name === "PythonError" && error.type !== "MemoryError";
    postMessage(isOrdinary ? { isBug: true } : { crashed: true });
  }
});
