import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import test from "node:test";
import { lint, TARGETS } from "./lint.mjs";

/** Each sample is the whole of a file that a TV loads, with the feature that it must be refused for. */
const REFUSED = {
  js: [
    ['fetch("/", { signal: AbortSignal.timeout(8000) });', "api.AbortSignal.timeout"],
    ["new FormData(document.forms[0], document.body);", "api.FormData.FormData.submitter"],
    ['document.addEventListener("submit", (event) => event.submitter);', "api.SubmitEvent.submitter"],
    ["document.forms[0].requestSubmit();", "api.HTMLFormElement.requestSubmit"],
    ['document.createElement("dialog").showModal();', "api.HTMLDialogElement.showModal"],
    ["const { replaceChildren } = document.body;", "api.Element.replaceChildren"],
    ['Object.assign(document.body, { ariaLabel: "" });', "api.Element.ariaLabel"],
    ['document.body.style.rotate = "1deg";', "css.properties.rotate"],
    ['document.body.matches(":focus-visible");', "css.selectors.focus-visible"],
    ['addEventListener("click", alert, { signal: new AbortController().signal });', "options_signal_parameter"],
    ["structuredClone({});", "api.structuredClone"],
    ["crypto.randomUUID();", "api.Crypto.randomUUID"],
    ["[1].at(0);", "Array.at"],
    ['JSON.parse("[]").at(0);', "Array.at"],
    ["Promise.withResolvers();", "Promise.withResolvers"],
    ['if ("share" in navigator) navigator.wakeLock;', "api.Navigator.wakeLock"],
    ['function a() { return "wakeLock" in navigator; }\nnavigator.wakeLock;', "api.Navigator.wakeLock"],
    ["document.body?.id;", "optional_chaining"],
    ["document.title ?? 1;", "nullish_coalescing"],
    ['document.title ||= "";', "logical_or_assignment"],
    ["await 1;", "await.top_level"],
    ["class A { #step() {} }", "private_class_methods"],
    ["/(?<=a)b/;", "lookbehind_assertion"],
  ],
  css: [
    ["p { font-size: min(70cqh, 22cqw) }", "container_query_length_units"],
    ["p { --size: 1px; --size: 1cqh }", "container_query_length_units"],
    ["p { height: 1vh; height: calc(var(--a) * 1dvh) }", "viewport_percentage_units_dynamic"],
    ["p { height: 1cqh; height: 1dvh }", "viewport_percentage_units_dynamic"],
    ["@supports (inset: 0) { p { height: 1cqh } }", "container_query_length_units"],
    ["@supports not (inset: 0) { p { inset: 0 } }", "css.properties.inset"],
    ["p { color: light-dark(red, blue) }", "light-dark"],
    ["p { text-wrap: balance }", "text-wrap"],
    ["p { display: grid-lanes }", "grid-lanes"],
    ["p { overflow: clip }", "overflow.clip"],
    ["p { aspect-ratio: 1 }", "aspect-ratio"],
    ["p { display: flex; gap: 1px }", "gap.flex_context"],
    ["p:has(b) { top: 0 }", "selectors.has"],
    ["p:not(.a, .b) { top: 0 }", "not.selector_list"],
    ["p { & b { top: 0 } }", "nesting"],
    ["p { .b { top: 0 } }", "nesting"],
    ["p { b:hover { top: 0 } }", "nesting"],
    ["@media (width < 600px) { p { top: 0 } }", "range_syntax"],
    ["@container (max-width: 1px) { p { top: 0 } }", "at-rules.container"],
  ],
};

const ALLOWED = {
  js: [
    'if ("wakeLock" in navigator) navigator.wakeLock.request("screen");',
    'if (CSS.supports("selector(:focus-visible)")) document.body.matches(":focus-visible");',
    "// compat: It does no harm.\ndocument.body.inert = true;",
    "const own = { at: () => 1, timeout: 2 };\nown.at(own.timeout);",
  ],
  css: [
    "p { height: 1vh; height: 1dvh }",
    "p { -webkit-user-select: none; user-select: none }",
    "p { display: grid; gap: 1rem; width: min(1px, 1vw) }",
    "p { display: flex; gap: 1px }\n@supports not (inset: 0) { p > * { margin: 1px } }",
    "@supports (height: 1cqh) { p { width: 1cqw } }",
    "@supports selector(:has(*)) { p:has(b) { top: 0 } }",
    "p {\n/* compat: It does no harm. */\naccent-color: red }",
  ],
};

/** @type {Record<string, string>} The text of each file, by its name. */
const namedOnTV = { "names-first.js": 'import "./first.js";' };
const notNamedOnTV = {
  "first.js": 'import "./second.js";',
  "second.js": "document.body?.id;",
  "phone-fine.js": "document.body?.replaceChildren();",
  "phone-too-new.js": "AbortSignal.timeout(1);",
};
for (const kind of ["js", "css"]) {
  for (const [index, [text]] of REFUSED[kind].entries()) namedOnTV[`refused-${index}.${kind}`] = text;
  for (const [index, text] of ALLOWED[kind].entries()) namedOnTV[`allowed-${index}.${kind}`] = text;
}

/** In one go, because TypeScript is slow to start. */
function lintAllSamples() {
  const assets = fs.mkdtempSync(path.join(os.tmpdir(), "compatibility-"));
  for (const [name, text] of Object.entries({ ...namedOnTV, ...notNamedOnTV })) {
    // As a module, a script keeps its names to itself.
    const ending = name.endsWith(".js") ? "\nexport {};" : "";
    fs.writeFileSync(path.join(assets, name), text + ending);
  }
  const faults = lint({ ...TARGETS, assets, loadedOnTV: Object.keys(namedOnTV) });
  fs.rmSync(assets, { recursive: true });
  return faults;
}

const allFaults = lintAllSamples();

function faultsIn(name) {
  return allFaults.filter((fault) => fault.includes(`/${name}:`)).join("\n");
}

for (const kind of ["js", "css"]) {
  for (const [index, [text, feature]] of REFUSED[kind].entries()) {
    test(`refuses ${text}`, () => assert.match(faultsIn(`refused-${index}.${kind}`), new RegExp(feature)));
  }
  for (const [index, text] of ALLOWED[kind].entries()) {
    test(`allows ${text}`, () => assert.equal(faultsIn(`allowed-${index}.${kind}`), ""));
  }
}

test("what a TV's script imports, however indirectly, must run on the TV", () => {
  assert.match(faultsIn("second.js"), /second\.js:1: .*optional_chaining is missing from Chrome 79$/);
});

test("a script that no TV loads may use what Safari 15 has", () => {
  assert.equal(faultsIn("phone-fine.js"), "");
});

test("a script that no TV loads must still run in Safari 15", () => {
  assert.match(faultsIn("phone-too-new.js"), /missing from Safari 15\.0/);
});
