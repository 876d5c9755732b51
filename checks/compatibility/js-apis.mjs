// The browser's features that a node of the tree uses. TypeScript tells whose member a name is.
import { featuresOfSelectorText } from "./css-features.mjs";
import { isKnown, partsOf } from "./features.mjs";
import { ts } from "./libraries.mjs";

/** The browser's functions that take a selector, and those of dom.js. */
const TAKES_SELECTOR = ["querySelector", "querySelectorAll", "closest", "matches", "one", "all", "on", "removeFirst"];

/** What a value with no type may well be. */
const LIKELY_OWNERS = ["Array", "String", "Promise", "Element"];

/** The data has one entry for all of these, where TypeScript has several. */
const ALIASES = [
  [/^(Float|Int|Uint)\d+\w*Array(Constructor)?$/, "TypedArray"],
  [/^Readonly(Array|Map|Set)$/, "$1"],
  [/^(Callable|Newable)Function$/, "Function"],
  [/^(Parent|Child)Node$/, "Element"],
  [/^(\w+)Constructor$/, "$1"],
  [/^(NodeList|HTMLCollection)Of$/, "$1"],
];

export class APIFinder {
  constructor(program) {
    this.program = program;
    this.checker = program.getTypeChecker();
  }

  /** @returns {string[]} */
  featuresOf(node) {
    if (ts.isPropertyAccessExpression(node)) return this.member(this.typeOf(node.expression), node.name.text, node);
    if (ts.isElementAccessExpression(node) && ts.isStringLiteral(node.argumentExpression)) {
      return this.member(this.typeOf(node.expression), node.argumentExpression.text, node);
    }
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      return this.member(this.typeOf(node.parent), (node.propertyName ?? node.name).getText(), node);
    }
    if (ts.isIdentifier(node)) return this.global(node);
    if (ts.isNewExpression(node)) return this.construction(node);
    if (ts.isCallExpression(node)) return [...this.options(node), ...this.assigned(node), ...selectorsIn(node)];
    return [];
  }

  typeOf(node) {
    return this.checker.getApparentType(this.checker.getTypeAtLocation(node).getNonNullableType());
  }

  isBuiltIn(symbol) {
    const declaration = symbol?.declarations?.[0];
    return declaration !== undefined && this.program.isSourceFileDefaultLibrary(declaration.getSourceFile());
  }

  global(identifier) {
    const { parent, text } = identifier;
    const isJustAName = parent.name === identifier || parent.propertyName === identifier;
    if (isJustAName || !this.isBuiltIn(this.checker.getSymbolAtLocation(identifier))) return [];
    return [globalFeature(text)];
  }

  member(type, name, node) {
    const isUntyped = (type.flags & ts.TypeFlags.Any) !== 0;
    if (isUntyped) {
      const isCalled = ts.isCallExpression(node.parent) && node.parent.expression === node;
      return isCalled ? knownMember(LIKELY_OWNERS, name) : [];
    }
    const symbol = this.checker.getPropertyOfType(type, name);
    const isConstant = name === name.toUpperCase();
    if (!this.isBuiltIn(symbol) || isConstant) return [];

    const owners = [...this.namesOf(type), ...symbol.declarations.map(ownerOf)].filter(Boolean).flatMap(withAlias);
    if (owners.includes("Window")) return [globalFeature(name)];
    const known = knownMember(owners, name);
    if (known.length > 0) return known;
    if (owners.includes("CSSStyleDeclaration")) return [`css.properties.${hyphenated(name)}`];
    // A plain dictionary, such as a set of options, is in the data only as part of the function that takes it.
    const knownOwner = owners.map(globalFeature).find(isKnown);
    return knownOwner ? [`${knownOwner}.${name}`] : [];
  }

  /** The type's name, and those of all that it inherits from. */
  namesOf(type) {
    if (type.isUnionOrIntersection()) return type.types.flatMap((part) => this.namesOf(part));
    const bases = (type.target ?? type).getBaseTypes() ?? [];
    return [type.symbol?.name, ...bases.flatMap((base) => this.namesOf(base))];
  }

  construction(node) {
    const [feature] = this.featuresOf(node.expression);
    if (!feature) return [];
    const ofConstructor = `${feature}.${feature.split(".").at(-1)}`;
    // The data is older than this argument, and an old browser ignores it without a word.
    if (feature === "api.FormData" && node.arguments?.length > 1) return [`${ofConstructor}.submitter`];
    return [ofConstructor].filter(isKnown);
  }

  /** The options in a call such as `focus({ preventScroll: true })`. */
  options(call) {
    const [called] = this.featuresOf(call.expression);
    if (!called) return [];
    const names = call.arguments.flatMap(keysOf);
    return partsOf(called).filter((part) => names.some((name) => part.endsWith(`_${name}_parameter`)));
  }

  /** The members that `Object.assign` sets. */
  assigned(call) {
    if (call.expression.getText() !== "Object.assign") return [];
    const [target, ...sources] = call.arguments;
    return sources.flatMap(keysOf).flatMap((name) => this.member(this.typeOf(target), name, call));
  }
}

/** The interface that a member is declared in, or the variable, for a static member. */
function ownerOf(declaration) {
  const owner = ts.findAncestor(declaration.parent, (node) => node.name !== undefined);
  return owner?.name.text;
}

function withAlias(name) {
  const [pattern, alias] = ALIASES.find(([candidate]) => candidate.test(name)) ?? [];
  return pattern ? [name, name.replace(pattern, alias)] : [name];
}

function globalFeature(name) {
  const candidates = [`javascript.builtins.${name}`, `api.${name}`, ...knownMember(["Window", "EventTarget"], name)];
  return candidates.find(isKnown) ?? `api.${name}`;
}

/** The feature of the first owner that has such a member, or none. */
function knownMember(owners, name) {
  const keys = [name, `${name}_static`, `${name.replace(/^on/, "")}_event`];
  const roots = owners.flatMap((owner) => [`api.${owner}`, `javascript.builtins.${owner}`]);
  const candidates = roots.flatMap((root) => keys.map((key) => `${root}.${key}`));
  return candidates.filter(isKnown).slice(0, 1);
}

function keysOf(node) {
  if (!ts.isObjectLiteralExpression(node)) return [];
  return node.properties.flatMap((property) => property.name?.text ?? []);
}

function hyphenated(name) {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

function selectorsIn(call) {
  const name = (call.expression.name ?? call.expression).getText();
  if (!TAKES_SELECTOR.includes(name)) return [];
  return call.arguments.filter(ts.isStringLiteralLike).flatMap(({ text }) => featuresOfSelectorText(text));
}
