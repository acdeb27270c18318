// The form that starts a match: it shows the chosen game's house rules, and fills in a preset's.
"use strict";

const rulesOfEachFamily = document.querySelectorAll("[data-family-rules]");

function showChosenGame() {
  const game = document.querySelector("[name=game]:checked");
  if (!game) return;
  for (const rules of rulesOfEachFamily) {
    rules.hidden = rules.dataset.familyRules !== game.dataset.family;
  }
  for (const scorekeepers of document.querySelectorAll(".scorekeepers")) {
    scorekeepers.hidden = !("scorekeepers" in game.dataset);
  }
}

function fillInPreset(rules, preset) {
  const chosen = JSON.parse(preset.dataset.options);
  for (const field of rules.querySelectorAll("[data-option]")) {
    const value = chosen[field.dataset.option] ?? field.dataset.default;
    if (field.type === "checkbox") field.checked = value.split(" ").includes(field.value);
    else field.value = value;
    noteEdit(field);
  }
}

showChosenGame();
document.addEventListener("change", showChosenGame);
addEventListener("pageshow", showChosenGame); // going back restores the form with no change event

for (const rules of rulesOfEachFamily) {
  const presets = rules.querySelector("[data-preset]");
  presets.addEventListener("change", () => fillInPreset(rules, presets.selectedOptions[0]));
}
