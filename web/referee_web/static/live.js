// Keeps a page current. The server draws everything, and this shows the parts that changed.
// The answer to a form with no action is shown in the same way.
"use strict";

const IS_SCOREBOARD = Boolean(document.getElementById("card-N"));

// In milliseconds. Only the scoreboard is watched as the cards fall.
const ASK_EVERY = IS_SCOREBOARD ? 100 : 500;
const ASK_WHILE_HIDDEN_EVERY = 500;
const PICTURE_EVERY = 200;
const ANSWER_WITHIN = 5000;
const FOLLOW_AFTER = 3000;

const HTTP = { OK: 200, FORBIDDEN: 403 };

const partsOf = (page) => [...page.querySelectorAll("[data-part]")];

let version = document.body.dataset.version;
let answersShown = 0; // to forms, which are newer than any poll that began before them
let isFollowing = false;

// The focus never goes to a different button, which a second Enter would press.
function focusNear(ancestors) {
  const nearest = ancestors.find((ancestor) => ancestor.isConnected);
  const target = nearest.matches("details") ? nearest.querySelector("summary") : nearest;
  if (target.tabIndex < 0) target.tabIndex = -1; // which lets a script focus it
  target.focus({ preventScroll: true });
}

function ancestorsOf(element) {
  const ancestor = element?.parentElement?.closest("details, section, [data-part], main");
  return ancestor ? [ancestor, ...ancestorsOf(ancestor)] : [];
}

function followOn() {
  const onward = document.querySelector("[data-follow]");
  if (onward && !isFollowing) setTimeout(() => location.assign(onward.href), FOLLOW_AFTER);
  isFollowing ||= Boolean(onward);
}

function showChanges(page) {
  const parts = partsOf(page);
  // It is another kind of page now, as when the table has a new match or a new code.
  if (parts.some((fresh) => !document.getElementById(fresh.id))) {
    const onward = page.querySelector("[data-follow]");
    return onward ? location.assign(onward.getAttribute("href")) : location.reload();
  }
  const hadOnward = Boolean(document.querySelector("[data-follow]"));
  const focused = document.activeElement;
  const ancestors = ancestorsOf(focused);
  for (const fresh of parts) patch(document.getElementById(fresh.id), fresh);
  for (const form of document.forms) {
    if (form.closest("[data-part]")) showEdits(form);
  }
  if (focused.isConnected) focused.focus({ preventScroll: true });
  else if (ancestors.length) focusNear(ancestors);
  if (!hadOnward) followOn();
  version = page.body.dataset.version;
  document.dispatchEvent(new Event("redrawn"));
}

function showAnswer(page) {
  answersShown++;
  showChanges(page);
}

async function askForChanges() {
  const address = new URL(location);
  address.searchParams.set("since", version);
  const shownBefore = answersShown;
  const answer = await askReferee(address, ANSWER_WITHIN);
  if (answer.status === HTTP.FORBIDDEN) location.reload(); // that page will explain
  if (answer.status === HTTP.OK) {
    const page = await pageOf(answer);
    if (answersShown === shownBefore) showChanges(page);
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
      const answer = await fetch(image.dataset.live, { signal: timeLimit(ANSWER_WITHIN) });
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

document.addEventListener("saved", (event) => {
  const { target: form, detail: page } = event;
  if (form.hasAttribute("action") || !page) return; // it goes to another page
  event.preventDefault();
  catchUp(form);
  showEdits(form);
  showAnswer(page);
});

// Its person has now been told what somebody else did first, and may send it again.
document.addEventListener("refused", ({ target: form, detail: refusal }) => {
  if (refusal.status === CONFLICT) catchUp(form);
});

for (const part of partsOf(document)) rememberAsDrawn(part, part.cloneNode(true));
keepCurrent();
keepPictureCurrent();
