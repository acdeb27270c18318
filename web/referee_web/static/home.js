// The form that starts a match: it shows the chosen game's house rules, and fills in a preset's.
"use strict";

function showChosenGame() {
  const game = document.querySelector("[name=game]:checked");
  if (!game) return;
  for (const rules of document.querySelectorAll("[data-family-rules]")) {
    rules.hidden = rules.dataset.familyRules !== game.dataset.family;
  }
  for (const scorekeepers of document.querySelectorAll(".scorekeepers")) {
    scorekeepers.hidden = !("scorekeepers" in game.dataset);
  }
}

showChosenGame();
document.addEventListener("change", showChosenGame);
addEventListener("pageshow", showChosenGame); // going back restores the form with no change event

for (const rules of document.querySelectorAll("[data-family-rules]")) {
  const preset = rules.querySelector("[data-preset]");
  preset.addEventListener("change", () => {
    const chosen = JSON.parse(preset.selectedOptions[0].dataset.options);
    for (const field of rules.querySelectorAll("[data-option]")) {
      const value = chosen[field.dataset.option] ?? field.dataset.default;
      if (field.type === "checkbox") field.checked = value.split(" ").includes(field.value);
      else field.value = value;
    }
  });
}
