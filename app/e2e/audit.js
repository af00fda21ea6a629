/** @returns {Promise<string[]>} what keeps somebody from using the screen as it stands */
e2e.faults = async () => {
  const { violations } = await axe.run(document, { resultTypes: ["violations"] });
  const faults = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].html}\n${nodes[0].failureSummary}`);

  for (const scroller of [document.documentElement, ...document.querySelectorAll("dialog[open]")]) {
    if (scroller.scrollWidth > scroller.clientWidth) faults.push(`${scroller.localName} scrolls sideways`);
  }

  const touch = 43.5; // 44 pixels, less rounding
  for (const control of e2e.controls()) {
    const inRunningText = getComputedStyle(control).display === "inline";
    const boxes = [control, ...(control.labels ?? [])].map((target) => target.getBoundingClientRect());
    if (!inRunningText && !boxes.some(({ width, height }) => width >= touch && height >= touch)) {
      faults.push(`"${e2e.name(control)}" is only ${Math.round(boxes[0].width)} by ${Math.round(boxes[0].height)} pixels`);
    }
  }
  return faults;
};
