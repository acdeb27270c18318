// Sends each form in the background, so that a mistake is shown beside its field and nothing that
// was typed is lost. A form marked data-whole-page is left to the browser.
"use strict";

const DOUBLE_TAP_WITHIN = 500; // milliseconds
const DOUBLE_TAP_REACH = 24; // pixels
const CONFLICT = 409;
// These lay their parts side by side, so a message that was put among them would be squeezed.
const GROUPS = "[data-group], .picker, .bids, .seats, .names, .calls, .entry, .row, label, h2, h3";
const SAYS = document.getElementById("says").dataset; // sentences, in the page's language

// Other scripts add to this. Each is given a form and its button, and says whether it took them.
const senders = [];
const formsBeingSent = new WeakSet();
let lastTap = null;
let lastPressed = null; // a button that sends a form

async function pageOf(answer) {
  return new DOMParser().parseFromString(await answer.text(), "text/html");
}

// Why the server refused a form, the field that it blames, and any answers that would settle it.
function refusalIn(page, status) {
  const problem = page?.getElementById("problem");
  return {
    status,
    words: problem?.textContent.trim() || SAYS.unsaved,
    field: problem?.dataset.field ?? "",
    answers: JSON.parse(problem?.dataset.answers ?? "[]"),
  };
}

function fieldsSentBy(form, button) {
  const fields = new FormData(form);
  if (button?.name) fields.append(button.name, button.value);
  return fields;
}

function buttonFor(words, action) {
  const button = document.createElement("button");
  button.type = "button";
  button.textContent = words;
  button.addEventListener("click", action);
  return button;
}

function clearMistakes() {
  for (const mistake of document.querySelectorAll(".mistake, #problem:not([hidden])")) {
    if (mistake.matches(".mistake")) mistake.remove();
    else if (mistake.closest("form")) mistake.hidden = true;
  }
  for (const field of document.querySelectorAll("[aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-errormessage");
  }
}

function outermostGroupOf(element) {
  const group = element.parentElement.closest(GROUPS);
  return group ? outermostGroupOf(group) : element;
}

// With no field to blame, it goes beside the button. `answer` is given the fields of one.
function showMistake(form, button, refusal, answer = () => {}) {
  clearMistakes();
  const isBlamed = (one) => one.name === refusal.field && one.type !== "hidden";
  const field = refusal.field ? [...form.elements].find(isBlamed) : null;
  const mistake = document.createElement("div");
  mistake.id = "mistake";
  mistake.className = "mistake";
  mistake.setAttribute("role", "alert");
  mistake.append(refusal.words);
  for (const [words, fields] of refusal.answers) {
    // It may appear under the second half of the double click that asked the question.
    mistake.append(buttonFor(words, ({ detail: clicks }) => clicks > 1 || answer(fields)));
  }
  const beside = field ?? (button?.isConnected ? button : form.lastElementChild);
  outermostGroupOf(beside).after(mistake);
  field?.setAttribute("aria-invalid", "true");
  field?.setAttribute("aria-errormessage", mistake.id);
  uncover(mistake);
  mistake.scrollIntoView({ block: "nearest" });
  lastTap = null;
}

async function send(form, button, more = {}) {
  if (formsBeingSent.has(form)) return;
  formsBeingSent.add(form);
  form.setAttribute("aria-busy", "true");
  const fields = fieldsSentBy(form, button);
  for (const [name, value] of Object.entries(more)) fields.set(name, value);
  const body = form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields);
  const address = form.getAttribute("action") ?? location.href;
  const answer = await fetch(address, { method: "POST", body }).catch(() => null);
  const page = await (answer && pageOf(answer).catch(() => null));
  formsBeingSent.delete(form);
  form.removeAttribute("aria-busy");
  showWhatToCheck(!answer); // at once, as nothing sends this again by itself
  if (!answer?.ok) {
    const refusal = refusalIn(page, answer?.status);
    showMistake(form, button, refusal, (chosen) => send(form, button, { ...more, ...chosen }));
    form.dispatchEvent(new CustomEvent("refused", { bubbles: true, detail: refusal }));
    return;
  }
  clearMistakes();
  editsByForm.delete(form);
  storeEdits();
  // A live page shows the answer in place, and says so by cancelling this event.
  const saved = new CustomEvent("saved", { bubbles: true, cancelable: true, detail: page });
  if (form.dispatchEvent(saved)) location.assign(answer.url);
}

// Safari 15 does not say which button sent a form. Enter in a field also clicks one.
document.addEventListener("click", ({ target }) => {
  lastPressed = target.closest("button:not([type=button]), [type=submit]");
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  const button = lastPressed?.form === form ? lastPressed : null;
  const isSentByPost = form.getAttribute("method") === "post";
  if (event.defaultPrevented || !isSentByPost || "wholePage" in form.dataset) return;
  event.preventDefault();
  if (!senders.some((sender) => sender(form, button))) send(form, button);
});

// The answer to a tap can move the buttons before the second half of a double tap lands. So it is
// known by its place on the screen, and from a keyboard by its button.
function isSecondHalf(event, control) {
  if (!lastTap || event.timeStamp - lastTap.at > DOUBLE_TAP_WITHIN) return false;
  if (event.detail === 0) return control === lastTap.control;
  const distance = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y);
  return distance < DOUBLE_TAP_REACH && scrollY === lastTap.scrollY;
}

document.addEventListener(
  "click",
  (event) => {
    const control = event.target.closest("button, a, summary, input, label");
    if (isSecondHalf(event, control)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (control?.matches("form button:not([type=button]), [data-once]")) {
      lastTap = { control, at: event.timeStamp, x: event.clientX, y: event.clientY, scrollY };
    } else {
      lastTap = null;
    }
  },
  { capture: true },
);
document.addEventListener("input", clearMistakes);
