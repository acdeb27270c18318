// The rule for style sheets. A declaration that follows its own fallback is let through: the same
// property with an older value, or with the -webkit- prefix.
import { RULE_META, checkerFor, pathsByName } from "./support.js";

const TYPES = pathsByName(["css.types"], 3);
const NOT_CODE = /"[^"]*"|'[^']*'|url\([^)]*\)|#\w+|--[\w-]+/g;
// The data lists these units by the family.
const UNIT_FAMILIES = {
  container_query_length_units: /^cq/,
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
};

function unitPath(unit) {
  const family = Object.keys(UNIT_FAMILIES).find((name) => UNIT_FAMILIES[name].test(unit));
  return `css.types.length.${family ?? unit}`;
}

function create(context) {
  const check = checkerFor(context);
  const { sourceCode } = context;

  function followsItsFallback(declaration) {
    const siblings = sourceCode.getParent(declaration).children ?? [];
    const before = siblings[siblings.indexOf(declaration) - 1];
    return [declaration.property, `-webkit-${declaration.property}`].includes(before?.property);
  }

  // The value is read as text, as the parser leaves that of a custom property whole.
  function checkDeclaration(declaration) {
    const { property, value, loc } = declaration;
    if (property.startsWith("-webkit-") || followsItsFallback(declaration)) return;
    check(loc, property, [`css.properties.${property}`]);
    const code = sourceCode.getText(value).replace(NOT_CODE, " ");
    for (const [, digits, word, bracket] of code.matchAll(/([\d.]*)([a-z][\w-]*)(\(?)/gi)) {
      if (digits) check(loc, word, [unitPath(word)]);
      else if (bracket) check(loc, `${word}()`, TYPES.get(word));
      else check(loc, `${property}: ${word}`, [`css.properties.${property}.${word}`]);
    }
  }

  // A browser drops a whole rule for one selector that it does not know. That does no harm if
  // every selector in the rule is for the keyboard's ring, as the browser then draws its own.
  function checkSelector(selector) {
    const rule = sourceCode.getAncestors(selector).findLast(({ type }) => type === "Rule");
    const isForTheRing = (one) => sourceCode.getText(one).includes(":focus-visible");
    if (selector.name === "focus-visible" && rule?.prelude.children.every(isForTheRing)) return;
    check(selector.loc, `:${selector.name}`, [`css.selectors.${selector.name}`]);
  }

  return {
    Declaration: checkDeclaration,
    "PseudoClassSelector, PseudoElementSelector": checkSelector,
    "Rule Rule, Rule Atrule": ({ loc }) => check(loc, "nesting", ["css.selectors.nesting"]),
    Atrule: ({ loc, name }) => check(loc, `@${name}`, [`css.at-rules.${name}`]),
    Feature: ({ loc, name }) => check(loc, name, [`css.at-rules.media.${name}`]),
    FeatureRange: ({ loc }) => check(loc, "a range in a media query", ["css.at-rules.media.range_syntax"]),
  };
}

export default { meta: RULE_META, create };
