// Actions carried to Python in a worker, one at a time. A worker that crashes or stalls is replaced.

import * as status from "./maker-status.js";
import { keepForOffline } from "./offline.js";
import { publication } from "../shared/publication.js";
import { Refusal, Unreachable } from "./refusals.js";

const WORKBOOK_PATIENCE = 15_000; // ms of work, as on the command
const IDLE = 2500; // ms after the first answer before anything else is fetched
const NOT_LOADED = "The maker is not loaded, so there is no preview yet. What you typed is still here.";
const BAD_WORKBOOK =
  "could not be read: it is damaged, or reaches far beyond any guest list. Copy just the guests into a new file.";
const CRASHED = "That was too much for this browser. What you typed is still here: try a shorter list.";

class Engine {
  #worker = new Worker(new URL("engine.js", import.meta.url), { type: "module" });
  #listener = null;

  constructor() {
    this.#worker.addEventListener("message", ({ data }) => this.#listener(data));
    this.#worker.addEventListener("error", () => this.#listener({ crashed: true }));
    status.showProgress(0, true);
    const { pieces, first } = publication;
    this.started = this.send({ start: { pieces, first, base: new URL(".", location.href).href } });
  }

  // Resolves to the worker's last word on the matter. The time that downloads take is not held against it.
  send(message, patience = null) {
    return new Promise((resolve) => {
      let timer;
      this.#listener = (data) => {
        clearTimeout(timer);
        if (data.working && patience) timer = setTimeout(() => resolve({ crashed: true }), patience);
        if ("progress" in data) status.showProgress(data.progress, "start" in message);
        else if (!data.working) resolve(data);
      };
      this.#worker.postMessage(message);
    });
  }

  stop() {
    this.#worker.terminate();
  }
}

let engine = new Engine();
let queue = Promise.resolve();
let isKept = false;

function restart() {
  engine.stop();
  engine = new Engine();
}

async function carry(action, fields, signal) {
  const start = await engine.started;
  signal?.throwIfAborted();
  const isWorkbookRisk = action === "guests" && "file" in fields;
  const asked = { action, body: JSON.stringify(fields) };
  const answer = start.ready ? await engine.send(asked, isWorkbookRisk ? WORKBOOK_PATIENCE : null) : start;
  if (!start.ready || answer.unfetched) {
    status.showFailure(answer.unfetched ? "download" : "browser", () => start.ready || restart());
    throw new Unreachable(NOT_LOADED);
  }
  status.hide();
  if (answer.crashed) {
    restart();
    throw new Refusal([isWorkbookRisk ? { text: `${fields.label} ${BAD_WORKBOOK}`, option: "names" } : { text: CRASHED }]);
  }
  if (!isKept) setTimeout(keepForOffline, 0, IDLE);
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
