// Runs one job at a time, always on the newest input, so typing queues nothing and no stale reply is shown.

const PATIENCE = 400; // ms that a job may keep newer input waiting; a quick one is worth showing first
const PAUSE = 200; // ms without a keystroke before work that can wait is begun

export class Lane {
  #job;
  #wanted = false;
  #current = null;
  #finished = Promise.resolve();

  // The job gets { signal, pause }. It must pass the signal to all that it waits for.
  constructor(job) {
    this.#job = job;
  }

  request() {
    this.#wanted = true;
    if (this.#current) this.#hurry(this.#current);
    else this.#finished = this.#drain();
  }

  // Resolves once the newest input has had its turn.
  settled() {
    return this.#finished;
  }

  #hurry(turn) {
    clearTimeout(turn.timer);
    const left = turn.deadline - performance.now();
    if (left > 0) turn.timer = setTimeout(() => turn.controller.abort(), left);
    else turn.controller.abort();
  }

  async #drain() {
    while (this.#wanted) {
      this.#wanted = false;
      const turn = { controller: new AbortController(), deadline: performance.now() + PATIENCE };
      const { signal } = turn.controller;
      this.#current = turn;
      try {
        await this.#job({ signal, pause: (time = PAUSE) => this.#pause(turn, time) });
      } catch (error) {
        if (!signal.aborted) reportError(error);
      }
      clearTimeout(turn.timer);
    }
    this.#current = null;
  }

  // What a job does after its pause gives way to new input at once.
  #pause(turn, time) {
    const { signal } = turn.controller;
    turn.deadline = 0;
    if (this.#wanted) turn.controller.abort();
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener("abort", () => reject(signal.reason));
      setTimeout(resolve, time);
    });
  }
}
