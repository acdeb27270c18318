// A table's taps wait here, in order, until the referee has stored them. They outlast a reload,
// and any page of this club sends them. Each has an id, so sending one again does no harm.
"use strict";

// In milliseconds.
const SAVE_WITHIN = 10000;
const RETRY_AFTER = 1000;
const SLOW_AFTER = 1500;

const TRY_AGAIN_ON = [429, 502, 503, 504];
const OUTBOX_KEY = `outbox ${document.body.dataset.club}`;
const HERE = location.pathname + location.search;

const outboxBar = document.getElementById("outbox");
// By id, the form and the button of each tap that was made since this page was opened.
const origins = new Map();
let isDraining = false;

const waitingTaps = () => JSON.parse(localStorage.getItem(OUTBOX_KEY)) ?? [];
const waitingHere = () => waitingTaps().filter((tap) => tap.address === HERE);
const sentBy = (tap) => new URLSearchParams(tap.body);

function storeTaps(taps) {
  localStorage.setItem(OUTBOX_KEY, JSON.stringify(taps));
  showOutbox();
}

function changeTap(id, changes) {
  storeTaps(waitingTaps().map((tap) => (tap.id === id ? { ...tap, ...changes } : tap)));
}

function dropTaps(...ids) {
  storeTaps(waitingTaps().filter((tap) => !ids.includes(tap.id)));
}

function withFields(body, fields) {
  const sent = new URLSearchParams(body);
  for (const [name, value] of Object.entries(fields)) sent.set(name, value);
  return sent.toString();
}

// Showing what waits.

function showOutbox() {
  const taps = waitingTaps();
  const [first] = taps;
  document.body.classList.toggle("is-behind", waitingHere().length > 0);
  outboxBar.hidden = !first;
  const isSlow = first && Date.now() - first.madeAt >= SLOW_AFTER;
  const labels = taps.map((tap) => tap.label).join(", ");
  const words = first?.refusal
    ? `${SAYS.refused} ${first.label}. ${first.refusal.words}`
    : `${isSlow ? SAYS.waiting : SAYS.saving} ${labels}`;
  outboxBar.classList.toggle("is-slow", Boolean(isSlow || first?.refusal));
  if (outboxBar.firstChild?.textContent !== words) {
    outboxBar.replaceChildren(words, ...(first?.refusal ? waysOut(first) : []));
  }
  document.dispatchEvent(new Event("outbox"));
}

// Later taps may count on a refused one, so they all wait until a person has chosen.
function waysOut(tap) {
  const sendWith = (fields) => () => {
    changeTap(tap.id, { body: withFields(tap.body, fields), refusal: null });
    drain();
  };
  const leaveOut = () => {
    dropTaps(tap.id, ...waitingTaps().filter((one) => one.undoes === tap.id).map((one) => one.id));
    drain();
  };
  const { answers } = tap.refusal;
  const offered = answers.length ? answers : [[SAYS.again, {}]];
  return [
    ...offered.map(([words, fields]) => buttonFor(words, sendWith(fields))),
    buttonFor(SAYS.leaveOut, leaveOut),
  ];
}

// Puts a tap that will not be saved back into its form.
function giveBack(tap) {
  const form = origins.get(tap.id)?.form;
  if (!form?.isConnected || isEdited(form)) return;
  const deal = sentBy(tap).get("deal");
  if (deal && form.elements.deal && tap.edits.length) form.elements.deal.value = deal;
  setEdits(form, tap.edits);
}

// Sending.

function takeRefusal(tap, refusal) {
  const { form, button } = origins.get(tap.id) ?? {};
  const isAlone = waitingTaps().length === 1;
  if (!isAlone || !form?.isConnected || isEdited(form)) return changeTap(tap.id, { refusal });
  dropTaps(tap.id);
  giveBack(tap);
  showMistake(form, button, refusal, (fields) => {
    clearMistakes();
    clearForm(form);
    addTap({ ...tap, body: withFields(tap.body, fields), madeAt: Date.now() });
  });
  form.dispatchEvent(new CustomEvent("refused", { bubbles: true, detail: refusal }));
}

// Says whether the referee answered.
async function sendTap(tap) {
  changeTap(tap.id, { wasSent: true });
  const answer = await askReferee(tap.address, SAVE_WITHIN, { method: "POST", body: sentBy(tap) });
  if (TRY_AGAIN_ON.includes(answer.status)) return false;
  const page = await pageOf(answer);
  // The laptop has lost its database, and the tap must wait until the club is restored.
  const { club } = page.body.dataset;
  if (club && club !== document.body.dataset.club) return false;
  if (!answer.ok) {
    takeRefusal(tap, refusalIn(page, answer.status));
    return true;
  }
  if (tap.address === HERE && page.body.dataset.version) showAnswer(page);
  dropTaps(tap.id);
  origins.delete(tap.id);
  return true;
}

async function drain() {
  if (isDraining) return;
  isDraining = true;
  for (let [tap] = waitingTaps(); tap && !tap.refusal; [tap] = waitingTaps()) {
    const wasAnswered = await sendTap(tap).catch(() => false);
    if (!wasAnswered) await pause(RETRY_AFTER);
  }
  isDraining = false;
}

// Taking a tap.

function addTap(tap) {
  storeTaps([...waitingTaps(), tap]);
  setTimeout(showOutbox, SLOW_AFTER);
  drain();
}

function clearForm(form) {
  editsByForm.delete(form);
  if (asDrawn.has(form)) catchUp(form);
  setEdits(form, []);
}

// While taps wait, the page is behind the play. Then whatever only says how far play had got is
// left out, unless a person chose it, and the referee supplies it.
function bodyOf(form, button) {
  const fields = new URLSearchParams(fieldsSentBy(form, button));
  if (!waitingHere().length) return fields;
  fields.delete("seen");
  for (const field of form.elements) {
    if (!("current" in field.dataset) || editsOf(form).has(field.name)) continue;
    if (field === button) fields.set(field.name, "");
    else if (field.tagName !== "BUTTON" && !namesItsPlace(form, field)) fields.delete(field.name);
  }
  return fields;
}

// A card's place that a person chose is a place in the deal that they saw.
function namesItsPlace(form, field) {
  return field.name === "deal" && editsOf(form).has("slot");
}

// The latest tap that Undo would take back, if that is still on this phone.
function latestWaiting() {
  const taps = waitingHere();
  const isOpen = (tap) => !tap.undoes && !taps.some((other) => other.undoes === tap.id);
  return taps.filter((tap) => isOpen(tap) && !sentBy(tap).has("undo")).pop();
}

function takeTap(form, button) {
  if (!("tap" in form.dataset)) return false;
  clearMistakes();
  const undone = button?.matches("[name=undo][data-current]") ? latestWaiting() : null;
  if (undone && (!undone.wasSent || undone.refusal)) {
    dropTaps(undone.id);
    giveBack(undone);
    drain();
    return true;
  }
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const label = button?.dataset.says ?? button?.getAttribute("aria-label") ?? button?.textContent;
  const tap = {
    id,
    address: HERE,
    body: withFields(bodyOf(form, button), { entry: id }),
    label: (label ?? "").trim(),
    edits: [...editsOf(form)],
    undoes: undone?.id,
    madeAt: Date.now(),
  };
  origins.set(id, { form, button });
  clearForm(form);
  addTap(tap);
  if (undone) giveBack(undone);
  return true;
}

senders.push(takeTap);
addEventListener("storage", () => {
  showOutbox(); // another tab has changed it
  drain();
});
addEventListener("DOMContentLoaded", () => {
  showOutbox();
  setTimeout(showOutbox, SLOW_AFTER);
  drain();
});
