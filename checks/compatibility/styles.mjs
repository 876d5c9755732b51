// Finds the uses in a style sheet that nothing guards. A guard is one of these:
// - an `@supports` round it that tests the same feature;
// - an earlier declaration of the same property, plain or with `-webkit-`;
// - for a flex container's `gap`, a rule for its children inside `@supports not`.
import { featuresOfDeclaration, featuresOfMediaQuery, featuresOfSelector, featuresTestedBy } from "./css-features.mjs";
import { objectionTo } from "./features.mjs";
import { cssTree } from "./libraries.mjs";

const NESTING = "css.selectors.nesting";

/**
 * @param {string} text
 * @param {import("./features.mjs").Browsers} browsers
 * @returns {import("./features.mjs").Use[]}
 */
export function usesInStyles(text, browsers) {
  const uses = [];
  const sheet = cssTree.parse(text, {
    positions: true,
    parseAtrulePrelude: false,
    parseCustomProperty: true,
    onParseError: (error) => uses.push({ feature: "css.nesting_or_other_new_syntax", line: error.line }),
  });
  const spacedByMargins = selectorsWithFallbackMargins(sheet);

  function note(node, features, tested) {
    const unguarded = features.filter((feature) => !tested.includes(feature));
    uses.push(...unguarded.map((feature) => ({ feature, line: node.loc.start.line })));
  }

  function visitRules(parent, tested) {
    for (const node of parent.children) {
      if (node.type === "Rule") visitRule(node, tested);
      if (node.type === "Atrule") visitAtRule(node, tested);
      if (node.type === "Declaration") note(node, featuresOfValueOnly(node), tested);
    }
  }

  function visitAtRule(rule, tested) {
    const prelude = rule.prelude?.value ?? "";
    note(rule, [`css.at-rules.${rule.name}`], tested);
    if (rule.name === "media") note(rule, featuresOfMediaQuery(prelude), tested);
    const testedHere = rule.name === "supports" ? featuresTestedBy(prelude) : [];
    if (rule.block) visitRules(rule.block, [...tested, ...testedHere]);
  }

  function visitRule(rule, tested) {
    note(rule, featuresOfSelector(rule.prelude), tested);
    const hasMargins = selectorsOf(rule).every((selector) => spacedByMargins.has(selector));
    const mayBeFlex = !laysOutGrid(rule);
    const settled = new Set();
    for (const node of rule.block.children) {
      if (node.type !== "Declaration") {
        note(node, [NESTING], tested);
        continue;
      }
      const isGapWithMargins = hasMargins && node.property.endsWith("gap");
      const features = featuresOfDeclaration(node, mayBeFlex && !isGapWithMargins);
      const hasFallback = settled.has(node.property) && isDroppedWhenUnknown(node);
      if (hasFallback) continue;
      if (settled.has(`-webkit-${node.property}`)) continue;
      note(node, features, tested);
      if (features.every((feature) => !objectionTo(feature, browsers))) settled.add(node.property);
    }
  }

  visitRules(sheet, []);
  return uses;
}

/** For a descriptor, as in `@font-face`, whose name is no property. */
function featuresOfValueOnly(declaration) {
  return featuresOfDeclaration({ ...declaration, property: "--descriptor" });
}

/** With a variable in it, a declaration is found wanting only after it has replaced its fallback. */
function isDroppedWhenUnknown({ property, value }) {
  const usesVariable = cssTree.find(value, (node) => node.type === "Function" && ["var", "env"].includes(node.name));
  return !property.startsWith("--") && !usesVariable;
}

function laysOutGrid(rule) {
  return rule.block.children.some(({ type, property, value }) => {
    if (type !== "Declaration") return false;
    if (property === "display") return cssTree.generate(value).includes("grid");
    return property.startsWith("grid-template");
  });
}

function selectorsOf(rule) {
  const selectors = rule.prelude.children?.toArray() ?? [];
  return selectors.map((selector) => cssTree.generate(selector));
}

/** The selectors whose children have a rule inside `@supports not`. */
function selectorsWithFallbackMargins(sheet) {
  const isFallback = (node) => node.type === "Atrule" && node.name === "supports" && /^not\b/.test(node.prelude.value);
  const parents = new Set();
  for (const fallback of cssTree.findAll(sheet, isFallback)) {
    const rules = cssTree.findAll(fallback, (node) => node.type === "Rule");
    for (const selector of rules.flatMap(selectorsOf)) {
      if (selector.includes(">")) parents.add(selector.slice(0, selector.lastIndexOf(">")));
    }
  }
  return parents;
}
