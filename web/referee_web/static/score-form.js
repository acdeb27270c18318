// The form for keeping a deal by score. It shows the referee's sum as it is filled in.
"use strict";

const LONGEST_COUNT = 3; // digits
const SUM_WITHIN = 3000; // milliseconds

const scoreForm = () => document.getElementById("by-score");
let sumAskedFor = null; // the fields, as a query

function type(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

// While results wait on the phone, the form is for the deal after the last of them.
function moveOnPastWaiting(form) {
  const taps = waitingHere();
  const stands = (tap) => sentBy(tap).has("result") && !taps.some((one) => one.undoes === tap.id);
  const last = Math.max(0, ...taps.filter(stands).map((tap) => Number(sentBy(tap).get("deal"))));
  const isNew = !form.elements.corrects;
  if (isNew && last >= Number(form.elements.deal.value)) {
    form.elements.deal.value = last + 1;
    // What the server filled in was for the deal that has just been sent.
    for (const field of form.querySelectorAll("[data-once]:checked")) {
      field.checked = false;
      noteEdit(field);
    }
  }
  const heading = form.querySelector("[data-heading]");
  const isAhead = form.elements.deal.value !== heading.dataset.deal;
  heading.hidden = !isAhead;
  heading.value = heading.dataset.heading.replace("{deal}", form.elements.deal.value);
  form.querySelector("[data-usual]").hidden = isAhead;
}

async function showSum() {
  const form = scoreForm();
  if (!form) return;
  moveOnPastWaiting(form);
  const sum = form.querySelector("[data-sum]");
  const query = new URLSearchParams(new FormData(form)).toString();
  const isBehind = waitingHere().length > 0;
  if (isBehind) sum.replaceChildren(isEdited(form) ? sum.dataset.later : "");
  if (isBehind || query === sumAskedFor) {
    if (isBehind) sumAskedFor = null;
    return;
  }
  sumAskedFor = query;
  const signal = timeLimit(SUM_WITHIN);
  const answer = await fetch(`${sum.dataset.sum}?${query}`, { signal }).catch(() => null);
  const page = await (answer && pageOf(answer).catch(() => null));
  if (query !== sumAskedFor) return; // something has changed since
  if (!page) {
    sumAskedFor = null;
    sum.replaceChildren(sum.dataset.later);
  } else if (answer.ok) {
    sum.replaceChildren(...page.body.childNodes);
  } else {
    sum.replaceChildren();
    showMistake(form, form.elements.result, refusalIn(page, answer.status));
  }
}

document.addEventListener("click", ({ target }) => {
  const form = scoreForm();
  if (!form?.contains(target)) return;
  const count = form.elements.took;
  if ("digit" in target.dataset) {
    type(count, (count.value + target.dataset.digit).slice(0, LONGEST_COUNT));
  } else if ("rubOut" in target.dataset) {
    type(count, count.value.slice(0, -1));
  } else if (target.matches("[type=radio][data-once]")) {
    const edits = editsOf(form);
    const wasChosen = edits.has(target.name) ? edits.get(target.name) === target.value : target.defaultChecked;
    if (!wasChosen) return;
    target.checked = false;
    target.dispatchEvent(new Event("input", { bubbles: true }));
  }
});
for (const kind of ["input", "change", "redrawn", "outbox"]) document.addEventListener(kind, showSum);
addEventListener("online", showSum);
