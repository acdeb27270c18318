// The form for keeping a deal by score. It shows the referee's sum as it is filled in.
"use strict";

const LONGEST_COUNT = 3; // digits
const SUM_WITHIN = 3000; // milliseconds

const scoreForm = () => document.getElementById("by-score");
const dealAsDrawn = (form) => form.querySelector("[data-heading]").dataset.deal;
let sumAskedFor = null; // the fields, as a query

function type(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

// While results wait on the phone, the form is for the deal after the last of them. A form that is
// being filled in keeps its deal through a redraw, so after an undo it is brought back here.
function followTheDeals(form) {
  const taps = waitingHere();
  const stands = (tap) => sentBy(tap).has("result") && !taps.some((one) => one.undoes === tap.id);
  const last = Math.max(0, ...taps.filter(stands).map((tap) => Number(sentBy(tap).get("deal"))));
  const { deal } = form.elements;
  if (last < Number(deal.value)) {
    deal.value = Math.min(Number(deal.value), Math.max(last + 1, Number(dealAsDrawn(form))));
    return;
  }
  deal.value = last + 1;
  // What the server filled in was for the deal that has just been sent.
  for (const field of form.querySelectorAll("[data-once]:checked")) {
    field.checked = false;
    noteEdit(field);
  }
  markStates();
}

// The server's dealer is only for the deal that it drew. For a later one, that must be chosen.
function showDealAndDealer(form) {
  const { deal, dealer, result } = form.elements;
  const withDeal = (pattern) => pattern.replace("{deal}", deal.value);
  const isAhead = deal.value !== dealAsDrawn(form);
  const heading = form.querySelector("[data-heading]");
  heading.hidden = !isAhead;
  heading.value = withDeal(heading.dataset.heading);
  form.querySelector("[data-usual]").hidden = isAhead;
  result.dataset.says = withDeal(result.dataset.pattern);
  const seat = dealer?.value || (isAhead ? "" : heading.dataset.dealer);
  for (const words of form.querySelectorAll("[data-if-dealer]")) {
    words.hidden = words.dataset.ifDealer !== seat;
  }
  const guess = form.querySelector("[data-guess]");
  guess?.classList.toggle("is-spent", isAhead || Boolean(dealer.value));
}

async function showSum() {
  const form = scoreForm();
  if (!form) return;
  if (!form.elements.corrects) followTheDeals(form);
  showDealAndDealer(form);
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
