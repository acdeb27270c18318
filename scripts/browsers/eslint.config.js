import css from "@eslint/css";

import scripts from "./scripts.js";
import styles from "./styles.js";
import templates, { asText } from "./templates.js";

// Features without which a page still works, by their paths in MDN's data. A script that tests for
// a feature before it uses it says so on that line, with an eslint-disable comment.
const HARMLESS_IN_SCRIPTS = [
  "api.HTMLMediaElement.srcObject", // Chrome 94 takes only a MediaStream, which is what it is given
];
const HARMLESS_IN_STYLES = [
  "css.properties.accent-color", // a ticked box is blue
  "css.properties.cursor", // a phone has no pointer
  "css.properties.outline", // its corners are square
  "css.properties.overflow-clip-margin", // a handle at the picture's very edge is cut a little more
  "css.properties.scroll-behavior", // a list moves at once
  "css.properties.scrollbar-width", // ::-webkit-scrollbar does the same
];
const HARMLESS_IN_TEMPLATES = [
  "html.elements.details.name", // opening one fold does not close the others
];

export default [
  {
    plugins: { css, browsers: { rules: { scripts, styles, templates } } },
    linterOptions: { reportUnusedDisableDirectives: "error" },
  },
  {
    files: ["**/*.js"],
    // The last edition whose syntax both browsers have in full. Anything later does not parse.
    languageOptions: { ecmaVersion: 2021, sourceType: "script" },
    rules: { "browsers/scripts": ["error", { harmless: HARMLESS_IN_SCRIPTS }] },
  },
  {
    files: ["**/*.css"],
    language: "css/css",
    rules: { "browsers/styles": ["error", { harmless: HARMLESS_IN_STYLES }] },
  },
  {
    files: ["**/*.html"],
    languageOptions: { parser: asText },
    rules: { "browsers/templates": ["error", { harmless: HARMLESS_IN_TEMPLATES }] },
  },
];
