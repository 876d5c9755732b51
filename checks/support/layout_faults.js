// What on the ride screen scrolls, clips, overlaps or is too small to tap.
(() => {
  const SMALLEST_BUTTON_PIXELS = 47.5;

  function isShown(element) {
    const hasContent = element.textContent.trim() || element.querySelector("svg, canvas");
    return element.checkVisibility({ visibilityProperty: true }) && !element.closest("dialog") && hasContent;
  }

  function leavesItsBox(element) {
    const own = element.getBoundingClientRect();
    const frame = element.closest("#ride > *").getBoundingClientRect();
    // A line of large type has blank space above and below its digits.
    const slack = element.matches("span") ? own.height * 0.15 : 1;
    const isTooWide = own.left < frame.left - 1 || own.right > frame.right + 1;
    const isTooHigh = own.top < frame.top - slack || own.bottom > frame.bottom + slack;
    return isTooWide || isTooHigh;
  }

  function isClipped(element) {
    const { right, bottom } = element.getBoundingClientRect();
    const isCutMessage = element.matches(".message p") && element.scrollHeight > element.clientHeight + 3;
    return right > innerWidth || bottom > innerHeight || isCutMessage;
  }

  function isSmallButton(element) {
    const { width, height } = element.getBoundingClientRect();
    return element.matches(".button") && Math.min(width, height) < SMALLEST_BUTTON_PIXELS;
  }

  function overlap(first, second) {
    if (first.contains(second) || second.contains(first)) return false;
    const a = first.getBoundingClientRect();
    const b = second.getBoundingClientRect();
    const sharedWidth = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const sharedHeight = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    return sharedWidth > 3 && sharedHeight > 0.13 * Math.max(a.height, b.height) + 1;
  }

  const candidates = document.querySelectorAll("#ride :is([data-show], .button, dt, small, .chart, .mini-map)");
  const elements = [...candidates].filter(isShown);
  const faults = [];
  const root = document.documentElement;
  if (root.scrollHeight > innerHeight || root.scrollWidth > innerWidth) faults.push("scrolls");
  for (const element of elements) {
    const name = element.dataset.show ?? element.getAttribute("aria-label") ?? element.textContent;
    if (leavesItsBox(element)) faults.push(`${name} leaves its box`);
    if (isClipped(element)) faults.push(`${name} is clipped`);
    if (isSmallButton(element)) faults.push(`${name} is small`);
    for (const other of elements) {
      if (overlap(element, other)) faults.push(`${name} overlaps`);
    }
  }
  return faults;
})();
