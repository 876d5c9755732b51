// Checks scripts and styles against the oldest browsers, which targets.json names. See docs/screens.md.
import fs from "node:fs";
import path from "node:path";
import { objectionTo } from "./features.mjs";
import { Scripts } from "./scripts.mjs";
import { usesInStyles } from "./styles.mjs";

/** A comment that gives a reason why the next line does no harm in an old browser. */
const EXCUSE = /^\s*(\/\/|\/\*) compat: \w/;

export const TARGETS = JSON.parse(fs.readFileSync(new URL("targets.json", import.meta.url), "utf8"));

/**
 * The files that the TV's pages name, and all that those import.
 * @param {string[]} named
 * @param {Scripts} scripts
 */
function filesOnTV(named, scripts) {
  const files = new Set(named);
  // A loop over a set also meets what is added on the way.
  for (const file of files) {
    if (!file.endsWith(".js")) continue;
    for (const imported of scripts.importsOf(file)) files.add(imported);
  }
  return files;
}

/**
 * One line for each use that would fail in an old browser.
 * @param {typeof TARGETS} targets
 */
export function lint({ assets, everywhere, tv, loadedOnTV }) {
  const absolute = (name) => path.resolve(assets, name);
  const names = fs.readdirSync(assets, { recursive: true }).filter((name) => /\.(css|js)$/.test(name));
  const files = names.sort().map(absolute);
  const scripts = new Scripts(files.filter((file) => file.endsWith(".js")));
  const onTV = filesOnTV(loadedOnTV.map(absolute), scripts);

  const faults = new Set();
  for (const file of files) {
    const browsers = onTV.has(file) ? { ...tv, ...everywhere } : everywhere;
    const text = fs.readFileSync(file, "utf8");
    const lines = text.split("\n");
    const uses = file.endsWith(".js") ? scripts.usesIn(file) : usesInStyles(text, browsers);
    for (const { feature, line } of uses) {
      const objection = objectionTo(feature, browsers);
      const lineAbove = lines[line - 2] ?? "";
      if (objection && !EXCUSE.test(lineAbove)) faults.add(`${path.relative(".", file)}:${line}: ${objection}`);
    }
  }
  return [...faults];
}
