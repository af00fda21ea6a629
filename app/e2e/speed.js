// Stopwatches for the benchmarks in speed_test.go. It runs before the site's own scripts.
"use strict";

/**
 * The milliseconds from the finger's lifting until the whole screen is painted, and the elements made for it.
 * @typedef {{Painted: number, Elements: number, PassesDevice: boolean, MountsDialog: boolean}} Tap
 */

globalThis.speed = {
  /** @type {number} when the finger lifted for the click that is expected, or 0 until it has come */
  liftedAt: 0,
  /** @type {number[]} the lengths of main-thread tasks over 50 ms, from the first question to a bot on */
  longTasks: [],
  /** @type {Record<string, {from: number, to: number}>} by phase: the first question to a bot, and the last answer */
  phases: {},
  asked: 0,
  lastAnswer: 0,

  /** @returns {boolean} whether the bots have nothing left to think about */
  quiet: () => speed.asked === 0 && performance.now() - speed.lastAnswer > 150,

  /** @type {Promise<Tap> | null} */
  tap: null,

  // All that a tap changes is changed at once, which TestATapIsDrawnAtOnce checks.
  expectTap() {
    const holder = () => document.querySelector("h1")?.textContent;
    const before = { holder: holder(), dialogs: [...document.querySelectorAll("dialog")] };
    speed.liftedAt = 0;
    speed.tap = new Promise((report) => {
      const observer = new MutationObserver(async (changes) => {
        const { liftedAt } = speed;
        if (!liftedAt) return;
        observer.disconnect();
        const Painted = (await speed.painted()) - liftedAt;
        const dialog = document.querySelector("dialog[open]");
        report({ Painted, Elements: e2e.made(changes), PassesDevice: holder() !== before.holder, MountsDialog: !!dialog && !before.dialogs.includes(dialog) });
      });
      observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    });
  },

  /** @returns {Promise<number>} when the next frame has been painted: an urgent task posted from it runs just then */
  painted: () => new Promise((resolve) =>
    requestAnimationFrame(() => scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" }))),

  reset() {
    Object.assign(speed, { longTasks: [], phases: {} });
  },
};

new PerformanceObserver((list) => {
  const began = Math.min(...Object.values(speed.phases).map(({ from }) => from));
  speed.longTasks.push(...list.getEntries().filter((task) => task.startTime + task.duration > began).map((task) => task.duration));
})
  .observe({ type: "longtask" });

{
  let lastLift = 0;
  addEventListener("touchend", ({ timeStamp }) => (lastLift = timeStamp), true);
  addEventListener("click", () => (speed.liftedAt = lastLift), true);
}

globalThis.Worker = class extends Worker {
  /** @param {string} url */
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => {
      const { id, done } = JSON.parse(data);
      if (!id || !done) return;
      speed.asked--;
      speed.lastAnswer = this.phase.to = performance.now();
    });
  }

  terminate() {
    speed.asked = speed.lastAnswer = 0;
    super.terminate();
  }

  /** @param {string} message */
  postMessage(message) {
    const stage = /"stage":(\d+)/.exec(message)?.[1];
    if (stage) {
      speed.asked++;
      this.phase = speed.phases[stage] ??= { from: performance.now(), to: performance.now() };
    }
    super.postMessage(message);
  }
};
