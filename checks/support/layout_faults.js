// What on the ride screen scrolls, clips, overlaps or is too small to tap.
(() => {
  const isShown = (e) =>
    e.checkVisibility({ visibilityProperty: true }) &&
    !e.closest("dialog") &&
    (e.textContent.trim() || e.querySelector("svg, canvas"));
  const boxes = [...document.querySelectorAll("#ride :is([data-show], .button, dt, small, .chart, .mini-map)")].filter(
    isShown,
  );
  const faults = [];
  const root = document.documentElement;
  if (root.scrollHeight > innerHeight || root.scrollWidth > innerWidth) faults.push("scrolls");
  for (const e of boxes) {
    const [a, frame] = [e.getBoundingClientRect(), e.closest("#ride > *").getBoundingClientRect()];
    const name = e.dataset.show ?? e.ariaLabel ?? e.textContent;
    // A line of large type has blank space above and below its digits.
    const slack = e.matches("span") ? a.height * 0.15 : 1;
    if (
      a.left < frame.left - 1 ||
      a.right > frame.right + 1 ||
      a.top < frame.top - slack ||
      a.bottom > frame.bottom + slack
    )
      faults.push(`${name} leaves its box`);
    if (
      a.right > innerWidth ||
      a.bottom > innerHeight ||
      (e.scrollHeight > e.clientHeight + 3 && e.matches(".message p"))
    )
      faults.push(`${name} is clipped`);
    if (e.matches(".button") && Math.min(a.width, a.height) < 47.5) faults.push(`${name} is small`);
    for (const other of boxes.filter((other) => !e.contains(other) && !other.contains(e))) {
      const b = other.getBoundingClientRect();
      const wide = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const high = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (wide > 3 && high > 0.13 * Math.max(a.height, b.height) + 1) faults.push(`${name} overlaps`);
    }
  }
  return faults;
})();
