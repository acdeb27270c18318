// The rule for templates: their elements, attributes and kinds of input.
import { RULE_META, checkerFor } from "./support.js";

const JINJA = /\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}/gs;
const TAG = /<([a-z][a-z0-9]*)([^<>]*)>/g;
const ATTRIBUTE = /([a-z][\w-]*)(?:="([^"]*)")?/g;

// A template is not a script, so ESLint is given an empty program and the rule reads the text.
export const asText = {
  parse(text) {
    const start = { line: 1, column: 0 };
    return { type: "Program", body: [], tokens: [], comments: [], range: [0, text.length], loc: { start, end: start } };
  },
};

function create(context) {
  const check = checkerFor(context);
  const { sourceCode } = context;
  return {
    Program() {
      const html = sourceCode.text.replace(JINJA, (code) => " ".repeat(code.length));
      for (const { 1: tag, 2: attributes, index } of html.matchAll(TAG)) {
        const loc = sourceCode.getLocFromIndex(index);
        const element = `html.elements.${tag}`;
        check(loc, `<${tag}>`, [element]);
        for (const [written, name, value] of attributes.matchAll(ATTRIBUTE)) {
          check(loc, name, [`${element}.${name}`, `html.global_attributes.${name}`]);
          if (name === "type") check(loc, written, [`${element}.type_${value}`]);
        }
      }
    },
  };
}

export default { meta: RULE_META, create };
