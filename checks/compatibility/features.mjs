// What MDN's compatibility data says of a feature. A feature is named by its path there, such as "api.Element.append".
import { compatData } from "./libraries.mjs";

/** @typedef {Record<string, string>} Browsers The oldest version of each, by MDN's name for it. */
/** @typedef {{ feature: string, line: number }} Use */

/** Partial support counts as none, except for these. */
const GOOD_ENOUGH_IN_PART = [
  // It does not follow rounded corners.
  "css.properties.outline",
  // It takes only a MediaStream.
  "api.HTMLMediaElement.srcObject",
];

/** @param {string} feature */
function entryOf(feature) {
  let entry = compatData;
  for (const key of feature.split(".")) {
    if (!Object.hasOwn(entry, key)) return undefined;
    entry = entry[key];
  }
  return entry;
}

/** @param {string} feature */
export function isKnown(feature) {
  return entryOf(feature)?.__compat !== undefined;
}

/**
 * All the features below that one, the nearest first.
 * @param {string} feature
 * @returns {string[]}
 */
export function partsOf(feature) {
  const names = Object.keys(entryOf(feature) ?? {}).filter((name) => name !== "__compat");
  const children = names.map((name) => `${feature}.${name}`);
  return [...children, ...children.flatMap(partsOf)];
}

/** @param {string} version Such as "15.4", or "≤37". */
function rankOf(version) {
  const [major, minor = 0] = version.replace("≤", "").split(".").map(Number);
  return major * 100 + minor;
}

/**
 * @param {any} statement One span of versions in which a browser has a feature in some form.
 * @param {string} version
 */
function covers(statement, version) {
  const { version_added: added, version_removed: removed } = statement;
  const isPlain = !statement.prefix && !statement.alternative_name && !statement.flags;
  if (!isPlain || added === false) return false;
  // True and null stand for a version too old to have been recorded.
  const isAdded = typeof added !== "string" || rankOf(added) <= rankOf(version);
  const isRemoved = typeof removed === "string" && rankOf(removed) <= rankOf(version);
  return isAdded && !isRemoved;
}

/**
 * Why the feature cannot be used in those browsers, or null if it can.
 * @param {string} feature
 * @param {Browsers} browsers
 */
export function objectionTo(feature, browsers) {
  // The data is younger than these browsers, so what it has not heard of is younger still.
  if (!isKnown(feature)) return `${feature} is not in the compatibility data, so it counts as too new`;
  const { support } = entryOf(feature).__compat;
  const isEnough = (statement) => !statement.partial_implementation || GOOD_ENOUGH_IN_PART.includes(feature);
  const lacking = [];
  for (const [browser, version] of Object.entries(browsers)) {
    const statements = [support[browser]].flat().filter(isEnough);
    if (statements.some((statement) => covers(statement, version))) continue;
    lacking.push(`${compatData.browsers[browser].name} ${version}`);
  }
  return lacking.length > 0 ? `${feature} is missing from ${lacking.join(" and ")}` : null;
}
