// Marks an element by what is inside it, for the style sheets. The oldest browsers have no :has().
// It runs in the head, so that the marks are there before anything is painted.
"use strict";

// A mark, the elements that may have it, and what must be inside them.
const MARKED_WITH = [
  ["data-is-chosen", ".seats label, .picker label", ":checked"],
  ["data-is-for-two", "form", "[data-players='2']:checked"],
  ["data-is-correcting", "#controls", ".trick-row :checked"],
  ["data-has-typing", ".care", "textarea:valid"],
  ["data-has-picture", ".set-up", ".placing"],
  ["data-has-standings", ".hall", "#places > *"],
  ["data-has-rounds", ".plan", "[value=swiss]:checked"],
  ["data-has-groups", ".plan", "[value=groups]:checked"],
  ["data-has-deals", ".plan", "[value=deals]:checked"],
  ["data-has-minutes", ".plan", "[value=time]:checked, [value=first]:checked"],
];

// Likewise, with what must not be inside them.
const MARKED_WITHOUT = [
  ["data-is-empty", "section[id]", "*"],
  ["data-is-empty", ".scrolling", "section > *"],
];

function markEach(marks, wantsIt) {
  for (const [mark, elements, inside] of marks) {
    for (const element of document.querySelectorAll(elements)) {
      const hasIt = Boolean(element.querySelector(inside));
      element.toggleAttribute(mark, hasIt === wantsIt);
    }
  }
}

// A script that ticks a box, and sends none of the events below, must call this.
function markStates() {
  markEach(MARKED_WITH, true);
  markEach(MARKED_WITHOUT, false);
}

new MutationObserver(markStates).observe(document, { childList: true, subtree: true });
for (const kind of ["input", "change", "redrawn"]) document.addEventListener(kind, markStates);
addEventListener("pageshow", markStates); // going back restores a form with no change event
