// What a form holds, as pairs of name and value.
import { all } from "./dom.js";

/** @param {HTMLFormElement} form */
export function fieldsOf(form) {
  return Array.from(new FormData(form), ([name, value]) => [name, String(value)]);
}

/**
 * The fields that differ from how the page came.
 * @param {HTMLFormElement} form
 */
export function changesIn(form) {
  const untouched = /** @type {HTMLFormElement} */ (form.cloneNode(true));
  untouched.reset();
  const original = new FormData(untouched);
  return fieldsOf(form).filter(([name, value]) => original.get(name) !== value);
}

/**
 * What is sent when `button` submits the form.
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} button
 */
export function bodyOf(form, button) {
  // With only its changes sent, an old page cannot take back what another screen has changed since.
  if ("sendsChanges" in form.dataset) return new URLSearchParams([...changesIn(form), ...hiddenFieldsOf(form)]);
  const body = new URLSearchParams(fieldsOf(form));
  // `FormData` takes the button itself only from Safari 16.4, and ignores it before.
  if (button && button.name) body.append(button.name, button.value);
  return body;
}

/** @param {HTMLFormElement} form */
function hiddenFieldsOf(form) {
  /** @type {HTMLInputElement[]} */
  const inputs = all("[type=hidden]", form);
  return inputs.map((input) => [input.name, input.value]);
}
