/**
 * An element that the page is known to have.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {T}
 */
export function one(selector, root = document) {
  const element = root.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (element);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {T[]}
 */
export function all(selector, root = document) {
  return /** @type {T[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * Listens on the whole page, so that it also serves elements that arrive later.
 * @template {keyof DocumentEventMap} K
 * @param {K} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: DocumentEventMap[K]) => void} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element ? event.target.closest(selector) : null;
    if (element) handle(/** @type {HTMLElement} */ (element), event);
  });
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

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
  const children = [...wanted.childNodes];
  while (shown.childNodes.length > children.length) shown.lastChild?.remove();
  children.forEach((child, index) => {
    const old = shown.childNodes[index];
    if (!old) shown.appendChild(child);
    else if (old.isEqualNode(child)) return;
    else if (old instanceof Element && child instanceof Element && isSameThing(old, child)) {
      for (const name of new Set([...old.getAttributeNames(), ...child.getAttributeNames()])) {
        const value = child.getAttribute(name);
        if (value === null && name !== "open") old.removeAttribute(name);
        else if (value !== null && value !== old.getAttribute(name)) old.setAttribute(name, value);
      }
      morphChildren(old, child);
    } else old.replaceWith(child);
  });
}

/**
 * @param {Element} first
 * @param {Element} second
 */
function isSameThing(first, second) {
  return first.tagName === second.tagName && first.getAttribute("data-key") === second.getAttribute("data-key");
}

/**
 * @param {string} text
 * @param {{ label: string, act: () => void }} [action]
 */
export function toast(text, action) {
  document.querySelector(".toast")?.remove();
  const box = make("div", "toast", make("span", "", text));
  box.role = "status";
  if (action) {
    const button = box.appendChild(make("button", "button", action.label));
    button.onclick = () => {
      box.remove();
      action.act();
    };
  }
  (document.querySelector("dialog[open]") ?? document.body).append(box);
  setTimeout(() => box.remove(), 8000);
}
