// Actions carried to Python in a worker, one at a time. A worker that crashes or stalls is replaced.

import { publication } from "../shared/publication.js";
import { read, remove, write } from "../shared/storage.js";
import { say } from "../shared/words.js";
import * as status from "./maker-status.js";
import { keepForOffline, registerServiceWorker } from "./offline.js";
import { Refusal, Unreachable } from "./refusals.js";
import { dropSnapshot, hasSnapshot } from "./snapshot.js";

const WORKBOOK_PATIENCE = 15_000; // ms of work, as on the command
const START_PATIENCE = 120_000; // ms after the last byte
const IDLE = 2500; // ms after the first answer before anything else is fetched
const STARTING = "printables.starting"; // in the tab's storage, which outlasts the tab's crash

// Safari 18's garbage collector can crash the tab on wasm-gc. An iPad calls itself a Mac, and later phones say 18 too.
const isAppleTouch = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
const avoidsWasmGc = isAppleTouch || /iPhone OS 18_/.test(navigator.userAgent);

const { assets, first, stamp } = publication;
const forWorker = { assets, first, stamp, avoidsWasmGc, base: new URL(".", location.href).href };
const newWorker = () => new Worker(new URL("engine.js", import.meta.url), { type: "module" });

class Engine {
  #worker = null;
  #listener = () => {};

  get isRunning() {
    return Boolean(this.#worker);
  }

  // `started` resolves to { ready }, or to why it is not.
  constructor() {
    this.started = this.#start();
  }

  async #start() {
    if (read(STARTING, false, "sessionStorage")) {
      await dropSnapshot(forWorker);
      return { stopped: true };
    }
    try {
      this.#worker = newWorker();
    } catch {
      return { crashed: true }; // a host's policy may forbid workers
    }
    this.#worker.addEventListener("message", ({ data }) => this.#listener(data));
    this.#worker.addEventListener("error", ({ message }) => this.#listener(message ? { crashed: true } : { unfetched: true }));
    status.showProgress(0, true);
    const outcome = await this.send({ start: forWorker }, START_PATIENCE);
    if (!outcome.ready) this.stop();
    if (outcome.crashed) await dropSnapshot(forWorker);
    return outcome;
  }

  // Resolves to the worker's last word on the matter. The time that downloads take is not held against it.
  send(message, patience = null) {
    const isStart = "start" in message;
    return new Promise((resolve) => {
      let timer;
      const finish = (outcome) => {
        this.#listener = () => {}; // the other downloads' progress must not hide a failure
        resolve(outcome);
      };
      this.#listener = (data) => {
        clearTimeout(timer);
        const isAtWork = data.working || (isStart && data.progress === 1);
        if (isAtWork && patience) timer = setTimeout(() => finish({ crashed: true }), patience);
        if (isAtWork && isStart) write(STARTING, true, "sessionStorage");
        if ("progress" in data) status.showProgress(data.progress, isStart);
        else if (!data.working) finish(data);
      };
      this.#worker.postMessage(message);
    });
  }

  stop() {
    this.#worker?.terminate();
    hasSurvived();
  }
}

function hasSurvived() {
  remove(STARTING, "sessionStorage");
}

registerServiceWorker().catch(() => {}); // the page works without one

let engine = new Engine();
let queue = Promise.resolve();
let isKept = false;

function restart() {
  engine.stop();
  engine = new Engine();
}

async function makeSnapshot() {
  if (await hasSnapshot(forWorker)) return;
  const worker = newWorker();
  await new Promise((resolve) => {
    worker.addEventListener("message", ({ data }) => "progress" in data || resolve());
    worker.addEventListener("error", resolve);
    setTimeout(resolve, START_PATIENCE);
    worker.postMessage({ snapshot: forWorker });
  });
  worker.terminate();
}

async function carry(action, fields, signal) {
  const start = await engine.started;
  signal?.throwIfAborted();
  const isWorkbookRisk = action === "guests" && fields.file !== undefined;
  const asked = { action, body: JSON.stringify(fields) };
  const answer = start.ready ? await engine.send(asked, isWorkbookRisk ? WORKBOOK_PATIENCE : null) : start;
  if (start.ready) hasSurvived();
  if (start.isRestored && (answer.crashed || answer.isBug)) await dropSnapshot(forWorker); // it may be the cause
  if (start.ready && answer.unfetched && isWorkbookRisk) {
    status.hide(); // everything else still works
    throw new Refusal([{ text: say("Reading this file needs a connection the first time. Copy the names and paste them, or try again online.") }]);
  }
  const lackingAFont = answer.letter > "\u007f" && fields.guests?.find(({ name }) => name.includes(answer.letter));
  if (lackingAFont) {
    status.hide();
    const text = say("The letters of {name} need a connection the first time. Go online, or spell the name another way.", lackingAFont);
    throw new Refusal([{ text, option: "names", values: { names: lackingAFont.name } }]);
  }
  if (!start.ready || answer.unfetched) {
    const cause = answer.unfetched ? "download" : "browser";
    status.showFailure(answer.stopped ? "stopped" : cause, () => start.ready || restart());
    throw new Unreachable(say("The maker is not loaded, so there is no preview yet. What you typed is still here."));
  }
  status.hide();
  if (answer.crashed) {
    restart();
    const ofFile = say("{name} is damaged, or reaches far beyond any guest list. Copy the names and paste them.", { name: fields.label });
    throw new Refusal([{ text: isWorkbookRisk ? ofFile : say("That was too much for this browser. What you typed is still here: try a shorter list.") }]);
  }
  if (answer.isBug) throw new Refusal([{ text: say("This is a bug in Penny Drop Printables. Please tell the shop what you were doing.") }]);
  if (!isKept) setTimeout(keepForOffline, 0, IDLE, makeSnapshot);
  isKept = true;
  if (answer.problems) throw new Refusal(answer.problems);
  return answer.reply;
}

export function ask(action, fields, signal) {
  if (action === "choices" || action === "stamp") return { ...publication.choices, stamp: publication.stamp };
  const turn = queue.then(() => carry(action, fields, signal));
  queue = turn.catch(() => {});
  return new Promise((resolve, reject) => {
    signal?.addEventListener("abort", () => reject(signal.reason));
    turn.then(resolve, reject);
  });
}

// The Translate view asks for nothing at first, but should still hear how the loading ended.
const reportStart = () => ask("nothing", {}).catch(() => {});
engine.started.then(reportStart);
addEventListener("carrier-back", reportStart);
addEventListener("online", () => dispatchEvent(new Event("carrier-back")));
addEventListener("pagehide", () => engine.isRunning && hasSurvived()); // leaving is no crash
