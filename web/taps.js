// A double tap does one thing. Its first half often brings another control under the finger, so the second is
// dropped before the app hears of it. Only a control marked data-repeats, such as a stepper's, takes both.
"use strict";

{
  const withinMilliseconds = 500;
  const withinPixels = 40; // a finger drifts 30 between two taps, and the middles of two controls are at least 44 apart

  /** @type {{click: MouseEvent, control: Element | null} | null} the last tap that counted */
  let last = null;
  let isSecondHalf = false;

  /** @param {Event} event @returns {Element | null} */
  const repeatingControl = (event) => /** @type {Element} */ (event.target).closest("[data-repeats]");

  // An event's time is the finger's, however late a busy page gets to hear of it.
  addEventListener("pointerdown", (press) => {
    isSecondHalf = last !== null && press.timeStamp - last.click.timeStamp < withinMilliseconds &&
      Math.hypot(press.clientX - last.click.clientX, press.clientY - last.click.clientY) < withinPixels;
  }, true);

  addEventListener("click", (click) => {
    if (click.detail === 0) return; // a key, or a script
    const control = repeatingControl(click);
    if (isSecondHalf && (control === null || control !== last?.control)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else {
      last = { click, control };
    }
  }, true);
}
