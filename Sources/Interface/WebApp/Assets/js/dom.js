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
 * Removes the first element that matches, if there is one.
 * @param {string} selector
 * @param {ParentNode} [root]
 */
export function removeFirst(selector, root = document) {
  const element = root.querySelector(selector);
  if (element) element.remove();
}

const TOAST_MS = 8000;

/**
 * A short message that goes away by itself.
 * @param {string} text
 * @param {{ label: string, act: () => void }} [action]
 */
export function toast(text, action) {
  removeFirst(".toast");
  const box = make("div", "toast", make("span", "", text));
  box.setAttribute("role", "status");
  if (action) {
    const button = make("button", "button", action.label);
    button.onclick = () => {
      box.remove();
      action.act();
    };
    box.append(button);
  }
  // Nothing outside an open dialog can be tapped.
  const parent = document.querySelector("dialog[open]") || document.body;
  parent.append(box);
  setTimeout(() => box.remove(), TOAST_MS);
}
