// The pad on which cards are tapped. Choosing a card that is already entered turns it to that one.
"use strict";

function showChosenPlace() {
  const pad = document.getElementById("pad");
  if (!pad) return;
  const chosen = [...pad.elements].find((field) => field.name === "slot" && field.checked);
  const wasChosen = editsOf(pad).has("slot") && Boolean(chosen);
  const isChanging = wasChosen && "filled" in chosen.dataset;
  pad.querySelector("[data-usual]").hidden = wasChosen;
  const heading = pad.querySelector("[data-chosen]");
  heading.hidden = !wasChosen;
  heading.value = wasChosen ? chosen.dataset.heading : "";
  pad.querySelector("[data-changing]").hidden = !isChanging;
  const waiting = waitingHere().map((tap) => sentBy(tap).get("card"));
  for (const button of pad.querySelectorAll("[name=card]")) {
    button.classList.toggle("is-waiting", waiting.includes(button.value));
  }
}

document.addEventListener("input", ({ target }) => {
  if (target.name !== "slot") return;
  showChosenPlace();
  target.form.scrollIntoView({ block: "nearest" });
});
document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-leave-it]")) clearForm(target.form);
});
for (const kind of ["change", "redrawn", "outbox"]) document.addEventListener(kind, showChosenPlace);
