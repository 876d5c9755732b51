// Takes away what Chromium 79 or Safari 15.0 lacks. NEWER_CSS comes from old_browser.py.
(() => {
  const missingFromSafari = [
    [AbortSignal, ["timeout", "any"]],
    [Array.prototype, ["at", "findLast", "findLastIndex", "toSorted", "toReversed"]],
    [Crypto.prototype, ["randomUUID"]],
    [HTMLDialogElement.prototype, ["show", "showModal", "close", "open"]],
    [HTMLElement.prototype, ["inert"]],
    [HTMLFormElement.prototype, ["requestSubmit"]],
    [Navigator.prototype, ["wakeLock", "userActivation"]],
    [Object, ["hasOwn", "groupBy"]],
    [String.prototype, ["at"]],
    [SubmitEvent.prototype, ["submitter"]],
    [window, ["structuredClone"]],
  ];
  const alsoMissingFromTV = [
    [Element.prototype, ["replaceChildren", "role"]],
    [Element.prototype, Object.keys(Element.prototype).filter((name) => name.startsWith("aria"))],
    [String.prototype, ["replaceAll"]],
  ];
  const isForTV = location.pathname.startsWith("/ride") || navigator.userAgent.includes("TV");
  const missing = isForTV ? [...missingFromSafari, ...alsoMissingFromTV] : missingFromSafari;
  for (const [owner, names] of missing) {
    for (const name of names) delete owner[name];
  }

  window.FormData = class extends FormData {
    // biome-ignore lint/complexity/noUselessConstructor: It drops the second argument, the pressed button.
    constructor(form) {
      super(form);
    }
  };

  const isNewer = (text) => new RegExp(NEWER_CSS).test(text);
  const { supports } = CSS;
  CSS.supports = (...parts) => !isNewer(parts.join(": ")) && supports(...parts);

  for (const name of ["matches", "closest", "querySelector"]) {
    const original = Element.prototype[name];
    Element.prototype[name] = function (selector) {
      if (isNewer(selector)) throw new SyntaxError(`${selector} is not a valid selector`);
      return original.call(this, selector);
    };
  }
})();
