// Plants features that the oldest browsers lack, and holds the check to naming each of them.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Linter } from "eslint";

import config from "./eslint.config.js";

// By the kind of file: some code, and what the complaint must say.
const PLANTED = {
  js: [
    ["fetch(address, { signal: AbortSignal.timeout(5) })", "AbortSignal.timeout is missing"],
    ["new OffscreenCanvas(1, 1)", "OffscreenCanvas is missing from Safari on iOS 15.0"],
    ["new FormData(form, button)", "FormData's submitter is missing from Chrome 94"],
    ["const { submitter } = event", ".submitter is missing"],
    ["(form) => form.requestSubmit()", ".requestSubmit is missing"],
    ["(list) => list?.at(-1)", ".at is missing"],
    ["(list) => list.findLast(Boolean)", ".findLast is missing"],
    ["(panel) => { panel.inert = true }", ".inert is missing"],
    ["structuredClone({})", "structuredClone is missing"],
    ["window.structuredClone({})", "structuredClone is missing"],
    ["crypto.randomUUID()", "crypto.randomUUID is missing"],
    ["Object.hasOwn({}, 'a')", "Object.hasOwn is missing"],
    ["/(?<=a)b/", "lookbehind is missing"],
    ["class Deal { static {} }", "Parsing error"],
    ["document.querySelector('p:has(b)')", ":has is missing"],
    ["addEventListener('scrollend', () => {})", "'scrollend' is missing"],
  ],
  css: [
    ["p:not(:has(b)) { top: 0 }", ":has is missing from Chrome 94 and Safari on iOS 15.0"],
    ["p { width: min(2px, 24cqh) }", "cqh is missing"],
    ["p { --height: 100dvh }", "dvh is missing"],
    ["p { color: color-mix(in srgb, red, blue) }", "color-mix() is missing"],
    ["p { translate: 1px }", "translate is missing from Chrome 94"],
    ["p { overflow: clip }", "overflow: clip is missing"],
    ["p { & b { top: 0 } }", "nesting is missing"],
    ["a:hover, a:focus-visible { top: 0 }", ":focus-visible is missing"],
    ["@layer base { p { top: 0 } }", "@layer is missing"],
    ["@media (width >= 60rem) { p { top: 0 } }", "a range in a media query is missing"],
  ],
  html: [
    ["<dialog></dialog>", "<dialog> is missing"],
    ['<p {% if a > b %}inert{% endif %} class="{{ c }}">', "inert is missing"],
  ],
};

const SOUND = {
  js: "const tap = { at: 1, side: 2 }; tap.at + tap.side; request.timeout = 1; new FormData(form)",
  css: "a:focus-visible { overflow: hidden; overflow: clip; --cqh: 1px; top: calc(2 * var(--cqh)) }",
  html: '{# <dialog> #}<details class="inert" open></details>',
};

const complaints = (kind, code) => new Linter().verify(code, config, `planted.${kind}`).map(({ message }) => message);

for (const [kind, planted] of Object.entries(PLANTED)) {
  for (const [code, complaint] of planted) {
    test(code, () => assert.ok(complaints(kind, code).join().includes(complaint), `${complaints(kind, code)}`));
  }
  test(`sound ${kind} passes`, () => assert.deepEqual(complaints(kind, SOUND[kind]), []));
}
