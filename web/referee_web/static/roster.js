// Picks players from the roster. A tap fills the field that was last used, or else the next empty one.
"use strict";

const SHOWN_AT_FIRST = 12; // buttons

function setUpRoster(roster) {
  const form = roster.closest("form");
  const buttons = [...roster.querySelectorAll("[data-player]")];
  const everyone = roster.querySelector("[data-everyone]");
  const clear = roster.querySelector("[data-clear]");
  const nameOf = (button) => button.textContent.trim();
  const folded = (text) => text.normalize("NFKC").toLocaleLowerCase();
  let chosenField = null;
  let showsEveryone = false;

  function nameFields() {
    const shown = [...form.querySelectorAll("[data-pick]")].filter((field) => field.offsetParent);
    return shown.sort((one, other) => one.dataset.pick - other.dataset.pick);
  }

  const nextField = () => chosenField ?? nameFields().find((field) => !field.value.trim());
  const fieldWith = (button) => nameFields().find((field) => field.value === nameOf(button));

  function fill(field, name, player) {
    field.value = name;
    form.elements[`picked-${field.name}`].value = player;
    noteEdit(field);
  }

  function markNextField() {
    for (const field of nameFields()) field.classList.toggle("is-next", field === nextField());
  }

  // While a name is being typed, only the buttons that fit it are shown.
  function show(typed = "") {
    const fitting = buttons.filter((button) => folded(nameOf(button)).includes(folded(typed)));
    const shown = showsEveryone ? fitting : fitting.slice(0, SHOWN_AT_FIRST);
    for (const button of buttons) {
      button.hidden = !shown.includes(button);
      button.setAttribute("aria-pressed", Boolean(fieldWith(button)));
    }
    everyone.hidden = shown.length === fitting.length;
    clear.hidden = !nameFields().some((field) => field.value);
    markNextField();
  }

  roster.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (!button) return;
    const seated = button.dataset.player && fieldWith(button);
    if (button === everyone) showsEveryone = true;
    else if (button === clear) nameFields().forEach((field) => fill(field, "", ""));
    else if (seated && !chosenField) fill(seated, "", "");
    else if (nextField()) {
      const field = nextField();
      if (seated) fill(seated, "", "");
      fill(field, nameOf(button), button.dataset.player);
    }
    if (button !== everyone) chosenField = null;
    clearMistakes();
    show();
  });
  form.addEventListener("focusin", ({ target }) => {
    if (roster.contains(target)) return;
    chosenField = "pick" in target.dataset ? target : null;
    // The focus comes in the middle of a tap. A roster that grew then would move whatever lies below
    // it from under the finger, and only the name fields are sure to lie above it.
    if (chosenField) show();
    else markNextField();
  });
  form.addEventListener("input", ({ target }) => {
    if (!("pick" in target.dataset)) return show();
    form.elements[`picked-${target.name}`].value = "";
    show(target.value.trim());
  });
  addEventListener("pageshow", () => show());
  show();
}

document.querySelectorAll(".roster").forEach(setUpRoster);
