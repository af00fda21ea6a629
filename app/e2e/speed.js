// Stopwatches for the benchmarks in speed_test.go. It runs before the site's own scripts.
"use strict";

globalThis.speed = {
  /** @type {number[]} milliseconds from each press until the frame that shows its answer is painted */
  taps: [],
  /** @type {number[]} the lengths of main-thread tasks over 50 ms */
  longTasks: [],
  /** @type {Record<string, {from: number, to: number}>} by phase: the first question to a bot, and the last answer */
  phases: {},
  asked: 0,
  lastAnswer: 0,

  /** @returns {boolean} whether the bots have nothing left to think about */
  quiet: () => speed.asked === 0 && performance.now() - speed.lastAnswer > 150,

  reset() {
    Object.assign(speed, { taps: [], longTasks: [], phases: {} });
  },
};

new PerformanceObserver((list) => speed.longTasks.push(...list.getEntries().map((task) => task.duration)))
  .observe({ type: "longtask" });

addEventListener("click", ({ timeStamp }) => {
  const observer = new MutationObserver(() => {
    observer.disconnect();
    // A message posted from an animation frame is handled just after that frame is painted.
    const painted = new MessageChannel();
    painted.port1.onmessage = () => speed.taps.push(performance.now() - timeStamp);
    requestAnimationFrame(() => painted.port2.postMessage(null));
  });
  observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
}, true);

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
