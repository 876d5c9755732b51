// The features that a selector, a declaration or a media query uses.
import { isKnown, partsOf } from "./features.mjs";
import { cssTree } from "./libraries.mjs";

/** Too old to have entries of their own. */
const TIMELESS_UNITS = ["px", "em", "fr", "s", "ms"];

/** Units that the data lists in families. */
const UNIT_FAMILIES = {
  cq: "container_query_length_units",
  dv: "viewport_percentage_units_dynamic",
  lv: "viewport_percentage_units_large",
  sv: "viewport_percentage_units_small",
};

/** The features of flex layout that came to it years after grid layout had them. */
const FLEX_KEYWORDS = { start: "start_end", end: "start_end", safe: "safe_unsafe", unsafe: "safe_unsafe" };

const UNITS = ["length", "angle", "resolution"].flatMap((type) => partsOf(`css.types.${type}`));

const FUNCTIONS = [
  ...partsOf("css.types"),
  ...partsOf("css.properties.custom-property"),
  ...partsOf("css.properties.grid-template-columns"),
];

/** A name with a vendor's prefix is there for one browser, and the others pass over it. */
function isPrefixed(name) {
  return /^-[a-z]/.test(name);
}

function findIn(features, name) {
  const feature = features.find((path) => path.endsWith(`.${name}`));
  return feature ?? `css.types.${name}`;
}

/** The data lists SVG's properties, such as `fill`, as attributes. */
function featureOfProperty(name) {
  const candidates = [`css.properties.${name}`, `svg.attributes.presentation.${name}`];
  return candidates.find(isKnown) ?? candidates[0];
}

export function featuresOfSelector(selector) {
  const features = [];
  cssTree.walk(selector, (node) => {
    if (node.type === "NestingSelector") features.push("css.selectors.nesting");
    if (node.type === "Nth" && node.selector) features.push("css.selectors.nth-child.of_syntax");
    const isPseudo = node.type === "PseudoClassSelector" || node.type === "PseudoElementSelector";
    if (!isPseudo || isPrefixed(node.name)) return;
    features.push(`css.selectors.${node.name}`);
    if (node.name === "not" && !isOneSimpleSelector(node.children.first)) {
      features.push("css.selectors.not.selector_list");
    }
  });
  return features;
}

/** @param {string} text */
export function featuresOfSelectorText(text) {
  return featuresOfSelector(cssTree.parse(text, { context: "selectorList" }));
}

function isOneSimpleSelector(list) {
  return list.children.size === 1 && list.children.first.children.size === 1;
}

/**
 * @param {any} declaration
 * @param {boolean} mayBeFlex False if the rule is known to lay out a grid.
 */
export function featuresOfDeclaration(declaration, mayBeFlex = false) {
  const { property, value } = declaration;
  // A value that cannot be parsed is reported as such.
  if (isPrefixed(property) || value.type === "Raw") return [];
  if (property.startsWith("--")) return featuresOfValue(value);

  const base = featureOfProperty(property);
  const features = [base, ...featuresOfValue(value)];
  for (const { name } of cssTree.findAll(value, (node) => node.type === "Identifier")) {
    features.push(...[`${base}.${name}`].filter(isKnown));
    if (mayBeFlex) features.push(...[`${base}.flex_context.${FLEX_KEYWORDS[name]}`].filter(isKnown));
  }
  if (mayBeFlex && property.endsWith("gap") && cssTree.generate(value) !== "0") features.push(`${base}.flex_context`);
  if (hasUnknownKeyword(declaration)) features.push(`${base}.${cssTree.generate(value)}`);
  return features;
}

function featuresOfValue(value) {
  const features = [];
  cssTree.walk(value, (node) => {
    if (node.type === "Function") features.push(findIn(FUNCTIONS, node.name));
    if (node.type === "Dimension" && !TIMELESS_UNITS.includes(node.unit)) {
      features.push(findIn(UNITS, UNIT_FAMILIES[node.unit.slice(0, 2)] ?? node.unit));
    }
    // Colours made from other colours, as in `rgb(from red r g b)`.
    if (node.type === "Identifier" && node.name === "from") features.push("css.types.color.relative_syntax");
  });
  return features;
}

/** The data lists only some keywords. The parser's grammar, of the same age, has all. */
function hasUnknownKeyword({ property, value }) {
  const isAllKeywords = value.children.toArray().every((node) => node.type === "Identifier");
  return isAllKeywords && cssTree.lexer.matchProperty(property, value).error?.name === "SyntaxMatchError";
}

/** @param {string} query */
export function featuresOfMediaQuery(query) {
  const features = [];
  for (const [, name] of query.matchAll(/\((?:min-|max-)?([a-z-]+)/g)) features.push(`css.at-rules.media.${name}`);
  if (/[<>=]/.test(query)) features.push("css.at-rules.media.range_syntax");
  if (/\bor\b/.test(query)) features.push("css.at-rules.media.or_syntax");
  return features;
}

/**
 * The features that a browser has if it passes the test, as `@supports` or `CSS.supports` takes it.
 * @param {string} condition
 */
export function featuresTestedBy(condition) {
  const features = [];
  for (const test of condition.trim().split(/\s+and\s+/)) {
    const [, selector] = test.match(/^selector\((.+)\)$/) ?? [];
    const [, declaration] = test.match(/^\(([a-z-]+:.+)\)$/) ?? [];
    if (selector) features.push(...featuresOfSelectorText(selector));
    if (declaration && !/\)\s+or\s/.test(test)) {
      features.push(...featuresOfDeclaration(cssTree.parse(declaration, { context: "declaration" })));
    }
  }
  return features;
}
