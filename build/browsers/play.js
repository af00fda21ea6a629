// Plays each game's first match to its result in the engines that `make test` leaves out.
import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { engines, serve } from "./engines.js";
import { Tab } from "./tab.js";

/** The controls that lead each game on, the most pressing first. */
const games = {
  "Prisoner's Cycle": ["Cast my vote", "Vote for", "Reveal the ring", "css:[data-choice=cooperate][aria-pressed=false]", "Play the round"],
  DMER: [
    "Do it anyway", "Seal the bid", "css:dialog .option", "Continue", "Start the race", "Bid for", "Confirm my choices",
    "Throw the", "css:.claim.is-true", "Challenge nobody", "Done", "Show the verdicts", "Skip to the result",
  ],
};

const stage = `document.querySelector("main").dataset.stage`;
const result = `e2e.find("Show the truth")`;

/** @param {Tab} tab */
async function expectNoFaults(tab) {
  assert.deepEqual(await tab.eval("seen.errors"), []);
  assert.doesNotMatch(await tab.eval("document.body.innerText"), /background worker has failed/);
  assert.ok(await tab.eval("document.documentElement.scrollWidth <= innerWidth"), "the page scrolls sideways");
}

/** @param {Tab} tab @returns {Promise<string>} the file of the only saved match */
async function exportMatch(tab) {
  await tab.eval(`location.hash = "#/matches"`);
  await tab.click("Export ");
  await tab.click("Download full match");
  await tab.waitFor("seen.file");
  await expectNoFaults(tab);
  return tab.eval("seen.file");
}

/** @param {Tab} tab */
async function startAfresh(tab) {
  await tab.eval(`location.hash = "#/", localStorage.clear()`);
  await tab.load();
}

/** @param {Tab} tab @param {string} game @param {string[]} steps */
async function play(tab, game, steps) {
  await startAfresh(tab);
  await tab.click(`Play solo: ${game}`);
  await tab.waitFor(stage);
  await tab.playUntil(steps, `${stage} > ${await tab.eval(stage)}`);
  const reached = await tab.eval(stage);
  await expectNoFaults(tab);

  await tab.load();
  await tab.waitFor(`${stage} >= ${reached}`);
  await tab.playUntil(steps, result);
  assert.ok(await tab.eval("seen.plans > 0"), "the bots did not think in the worker");
  await expectNoFaults(tab);

  const file = await exportMatch(tab);
  const saved = resolve(`match-${process.pid}.json`);
  writeFileSync(saved, file);
  await startAfresh(tab);
  await tab.driver.findElement({ css: "input[type=file]" }).sendKeys(saved);
  await tab.playUntil(steps, result);
  rmSync(saved);
  assert.deepEqual(JSON.parse(await exportMatch(tab)), JSON.parse(file));
}

/** @param {Tab} tab */
async function fillStorage(tab) {
  for (const letter of ["é", "Ω"]) {
    const share = await tab.eval(`(() => {
      localStorage.clear();
      for (let n = 0; mainmatch.store(n, "${letter}".repeat(50_000)) === "stored"; ) n++;
      return mainmatch.storageUsed() / 2 ** 20 / 5;
    })()`);
    assert.ok(share > 0.95 && share <= 1, `full of ${letter}, the meter reads ${share}`);
  }
}

// Names on the command line pick among the engines.
const picked = (/** @type {string} */ name) => process.argv.length < 3 || process.argv.includes(name);

for (const [name, open] of Object.entries(engines)) {
  test(name, { timeout: 900_000, skip: !picked(name) }, async (t) => {
    const tab = new Tab(await open(t));
    t.diagnostic(`version ${(await tab.driver.getCapabilities()).getBrowserVersion()}`);
    await tab.load(await serve(t));
    for (const [game, steps] of Object.entries(games)) await t.test(game, () => play(tab, game, steps));
    await t.test("the meter is full when storage is", () => fillStorage(tab));
  });
}
