// The rule for scripts. They have no types, so a method is known by its name: `list.at(-1)` is at
// fault because nothing in the oldest browsers has an `at`. A new method that shares its name with
// an old one is missed, unless it is called on a global such as `AbortSignal` or `navigator`.
import { RULE_META, checkerFor, isKnown, pathsByName } from "./support.js";

const IN_THE_PLATFORM = pathsByName(["api"], 2);
const IN_THE_LANGUAGE = pathsByName(["javascript.builtins"], 2);
const TAKE_A_SELECTOR = ["querySelector", "querySelectorAll", "matches", "closest"];
// Only these have their fields checked, as a field of ours may share a name with some gamepad's.
const COMMON_OBJECT = /^api\.(Node|Document|Element|HTML\w+|(Submit|Pointer|Input)?Event|Abort\w+|Response|URL\w*)\./;
const LOOKBEHIND = /\(\?<[=!]/;

const capitalised = (name) => name[0].toUpperCase() + name.slice(1);
const globalPaths = (name) => [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];

function memberPathsOf(owner, name) {
  if (["window", "globalThis", "self"].includes(owner)) return globalPaths(name);
  return [
    `api.${owner}.${name}_static`,
    `api.${capitalised(owner)}.${name}`, // as `crypto` is a Crypto
    `javascript.builtins.${owner}.${name}`,
  ];
}

function create(context) {
  const check = checkerFor(context);
  const { sourceCode } = context;

  function isGlobal(node) {
    for (let scope = sourceCode.getScope(node); scope; scope = scope.upper) {
      if (scope.set.get(node.name)?.defs.length) return false;
    }
    return true;
  }

  function checkMember(owner, member, isCalled) {
    const { name, loc } = member;
    if (owner?.property?.name === "dataset" || owner?.type === "ThisExpression") return; // ours
    const isOnAGlobal = owner?.type === "Identifier" && isGlobal(owner);
    const exact = isOnAGlobal ? memberPathsOf(owner.name, name).filter(isKnown) : [];
    if (exact.length) return check(loc, `${owner.name}.${name}`, exact);
    const paths = [...(IN_THE_LANGUAGE.get(name) ?? []), ...(IN_THE_PLATFORM.get(name) ?? [])];
    if (isCalled || paths.some((path) => COMMON_OBJECT.test(path))) check(loc, `.${name}`, paths);
  }

  function checkPattern({ loc }, pattern) {
    if (LOOKBEHIND.test(pattern)) check(loc, "lookbehind", ["javascript.regular_expressions.lookbehind_assertion"]);
  }

  function checkCall({ callee, arguments: [first, second] }) {
    const name = callee.property?.name ?? callee.name;
    if (name === "FormData" && second) check(second.loc, "FormData's submitter", ["api.FormData.FormData.submitter"]);
    if (!first) return;
    const text = sourceCode.getText(first);
    if (name === "RegExp") checkPattern(first, text);
    if (name === "addEventListener") check(first.loc, text, IN_THE_PLATFORM.get(`${first.value}_event`));
    if (!TAKE_A_SELECTOR.includes(name)) return;
    for (const [written, selector] of text.matchAll(/:([a-z-]+)/g)) {
      check(first.loc, written, [`css.selectors.${selector}`]);
    }
  }

  return {
    Program(program) {
      const { through, variables } = sourceCode.getScope(program);
      const builtIn = variables.filter(({ defs }) => !defs.length).flatMap(({ references }) => references);
      for (const { identifier } of [...through, ...builtIn]) {
        check(identifier.loc, identifier.name, globalPaths(identifier.name));
      }
    },
    "MemberExpression[computed=false]": (node) => checkMember(node.object, node.property, node.parent.callee === node),
    "ObjectPattern > Property[key.type=Identifier]": (node) => checkMember(node.parent.parent.init, node.key, false),
    "CallExpression, NewExpression": checkCall,
    "Literal[regex]": (node) => checkPattern(node, node.regex.pattern),
  };
}

export default { meta: RULE_META, create };
