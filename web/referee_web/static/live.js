// Keeps a page current. The server renders everything; this swaps in the parts that changed.
// A form with no action is sent in the background, and its answer is swapped in the same way.
"use strict";

const IS_SCOREBOARD = Boolean(document.getElementById("card-N"));

// In milliseconds. Only the scoreboard is watched as the cards fall.
const ASK_EVERY = IS_SCOREBOARD ? 100 : 500;
const ASK_WHILE_HIDDEN_EVERY = 500;
const PICTURE_EVERY = 200;
const ANSWER_WITHIN = 5000;
const SAVE_WITHIN = 15000;
const RETRY_AFTER = 500;
const DOUBLE_TAP = 400;
const FOLLOW_AFTER = 3000;
const LEAVE_ALONE_FOR = 15000; // a part that someone is filling in

const TRIES_TO_SEND = 3;
const HTTP = { OK: 200, FORBIDDEN: 403, CONFLICT: 409 };

const partsOf = (page) => [...page.querySelectorAll("[data-part]")];
const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));

// By each part's id: its HTML as the server last sent it, and when someone last used it.
const rendered = new Map(partsOf(document).map((part) => [part.id, part.outerHTML]));
const touchedAt = new Map();
let version = document.body.dataset.version;
let isSending = false;
let sent = 0; // how many forms have been sent
let lastTap = {};

async function pageOf(answer) {
  return new DOMParser().parseFromString(await answer.text(), "text/html");
}

// What a control does, by which it can be found again once its part has been replaced.
function identityOf(control) {
  return [
    control.tagName,
    control.name,
    control.getAttribute("href") ?? control.getAttribute("value"),
    control.dataset.handle,
    control.matches("summary") && control.textContent,
  ].join();
}

function controlsLike(control, part) {
  const ofItsKind = [...part.querySelectorAll(control.tagName)];
  return ofItsKind.filter((other) => identityOf(other) === identityOf(control));
}

function focusFirstOf(elements) {
  for (const element of elements) {
    if (!element) continue;
    if (element.tabIndex < 0) element.tabIndex = -1; // which lets a script focus it
    element.focus({ preventScroll: true });
    if (document.activeElement === element) return;
  }
}

// The element itself stays, as a screen reader announces a change only in a region that it
// already knows.
function refill(part, fresh) {
  const focused = part.contains(document.activeElement) ? document.activeElement : null;
  const place = focused ? controlsLike(focused, part).indexOf(focused) : null;
  part.className = fresh.className;
  part.replaceChildren(...fresh.childNodes);
  if (!focused) return;
  // The focus never goes to a different button, which a second Enter would press.
  const same = controlsLike(focused, part)[place];
  const itsSummary = same?.closest("details")?.querySelector("summary");
  focusFirstOf([same, itsSummary, part, document.querySelector("main")]);
}

function showChanges(page) {
  let isComplete = true;
  for (const fresh of partsOf(page)) {
    if (rendered.get(fresh.id) === fresh.outerHTML) continue;
    if (Date.now() - touchedAt.get(fresh.id) < LEAVE_ALONE_FOR) {
      isComplete = false;
      continue;
    }
    rendered.set(fresh.id, fresh.outerHTML);
    const onward = fresh.querySelector("[data-follow]"); // it has appeared since the page opened
    if (onward) setTimeout(() => location.assign(onward.href), FOLLOW_AFTER);
    refill(document.getElementById(fresh.id), fresh);
  }
  // With no version, the whole page is sent again until every part has been shown.
  version = isComplete ? page.body.dataset.version : "";
}

// With no words, the toast is hidden.
function toast(words) {
  const box = document.getElementById("toast");
  box.textContent = words;
  box.hidden = !words;
}

async function askForChanges() {
  const address = new URL(location);
  address.searchParams.set("since", version);
  const sentBefore = sent;
  const answer = await fetch(address, { signal: AbortSignal.timeout(ANSWER_WITHIN) });
  if (answer.status === HTTP.FORBIDDEN) location.reload(); // that page will explain
  if (answer.status === HTTP.OK) {
    const page = await pageOf(answer);
    const mayBeOlderThanATap = isSending || sent !== sentBefore;
    if (!mayBeOlderThanATap) showChanges(page);
  }
  return answer.ok;
}

async function keepCurrent() {
  for (;;) {
    await pause(document.hidden ? ASK_WHILE_HIDDEN_EVERY : ASK_EVERY);
    const wasAnswered = await askForChanges().catch(() => false);
    document.getElementById("offline").hidden = wasAnswered;
  }
}

async function keepPictureCurrent() {
  for (;;) {
    await pause(PICTURE_EVERY);
    const image = document.querySelector("img[data-live]");
    if (!image || document.hidden) continue;
    try {
      const signal = AbortSignal.timeout(ANSWER_WITHIN);
      const answer = await fetch(image.dataset.live, { signal });
      if (answer.status !== HTTP.OK) continue;
      const previous = image.src;
      image.src = URL.createObjectURL(await answer.blob());
      image.hidden = false;
      URL.revokeObjectURL(previous);
    } catch {
      // keepCurrent says so when the server is away.
    }
  }
}

// Gives the server's answer, or null if it cannot be reached.
async function post(body) {
  // The entry keeps its id, so trying again cannot enter it twice.
  body.set("entry", crypto.getRandomValues(new Uint32Array(4)).join("-"));
  for (let tries = 0; tries < TRIES_TO_SEND; tries++) {
    try {
      const signal = AbortSignal.timeout(SAVE_WITHIN);
      return await fetch(location, { method: "POST", body, signal });
    } catch {
      await pause(RETRY_AFTER);
    }
  }
  return null;
}

async function sendForm(form, button) {
  const answer = await post(new URLSearchParams(new FormData(form, button)));
  const page = answer ? await pageOf(answer) : null;
  if (answer?.ok) {
    touchedAt.clear();
    rendered.delete(form.closest("[data-part]")?.id); // so that its fields are reset
    toast("");
    showChanges(page);
    return;
  }
  lastTap = {};
  // Someone else got there first, and their answer should be shown at once.
  if (answer?.status === HTTP.CONFLICT) touchedAt.clear();
  const problem = page?.getElementById("problem")?.textContent;
  toast(problem ?? document.getElementById("toast").dataset.unsaved);
}

document.addEventListener("submit", async (event) => {
  if (event.target.hasAttribute("action")) return; // it goes to another page
  event.preventDefault();
  // The answer to a tap can be on the page before the second half of a double tap lands.
  const button = `${event.submitter?.name} ${event.submitter?.value}`;
  const isDoubleTap = button === lastTap.button && Date.now() - lastTap.at < DOUBLE_TAP;
  if (isSending || isDoubleTap) return;
  lastTap = { button, at: Date.now() };
  isSending = true;
  try {
    await sendForm(event.target, event.submitter);
  } finally {
    isSending = false;
    sent++;
  }
});

for (const kind of ["input", "click"]) {
  document.addEventListener(kind, ({ target }) => {
    if (target.id === "toast") toast("");
    const part = target.closest("input, select, summary")?.closest("[data-part]");
    if (part) touchedAt.set(part.id, Date.now());
  });
}
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") toast("");
});

keepCurrent();
keepPictureCurrent();
