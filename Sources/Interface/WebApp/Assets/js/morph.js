/**
 * Shows markup from the hub, changing only what differs, so that a tap in progress and the focus are kept.
 * @param {Element} element
 * @param {string} markup
 */
export function morph(element, markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  morphChildren(element, template.content);
}

/**
 * @param {Node} shown
 * @param {Node} wanted
 */
function morphChildren(shown, wanted) {
  const shownChildren = [...shown.childNodes];
  const wantedChildren = [...wanted.childNodes];
  for (const surplus of shownChildren.slice(wantedChildren.length)) surplus.remove();
  for (const [index, child] of wantedChildren.entries()) {
    if (index < shownChildren.length) morphNode(shownChildren[index], child);
    else shown.appendChild(child);
  }
}

/**
 * @param {ChildNode} shown
 * @param {ChildNode} wanted
 */
function morphNode(shown, wanted) {
  if (shown.isEqualNode(wanted)) return;
  if (shown instanceof Element && wanted instanceof Element && isSameThing(shown, wanted)) {
    morphAttributes(shown, wanted);
    morphChildren(shown, wanted);
  } else {
    shown.replaceWith(wanted);
  }
}

/**
 * @param {Element} shown
 * @param {Element} wanted
 */
function morphAttributes(shown, wanted) {
  for (const name of shown.getAttributeNames()) {
    // What the user has opened stays open.
    if (!wanted.hasAttribute(name) && name !== "open") shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
}

/**
 * @param {Element} first
 * @param {Element} second
 */
function isSameThing(first, second) {
  return first.tagName === second.tagName && first.getAttribute("data-key") === second.getAttribute("data-key");
}
