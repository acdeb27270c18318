// Choosing a preset fills in its house rules, which can then be changed one by one.
"use strict";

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
