// Keeps a page current. The server renders everything; this swaps in the parts that changed.
"use strict";

// In milliseconds. Only the scoreboard is watched as the cards fall.
const ASK_EVERY = document.getElementById("card-N") ? 100 : 500;
const RETRY_AFTER = 500;
const PICTURE_EVERY = 200;
const PATIENCE = 5000;
const DOUBLE_TAP = 400;
const FOLLOW_AFTER = 3000;
const HOLD = 15000; // a part that someone is filling in is left alone this long

const parts = (page) => [...page.querySelectorAll("[data-part]")];
const rendered = new Map(parts(document).map((part) => [part.id, part.outerHTML]));
const touched = new Map();
const pause = (time) => new Promise((done) => setTimeout(done, time));
const parse = async (answer) => new DOMParser().parseFromString(await answer.text(), "text/html");
let version = document.body.dataset.version;
let sending = false;
let sent = 0;
let last = {};

const identity = (control) =>
  [control.tagName, control.name, control.getAttribute("href") ?? control.getAttribute("value"), control.dataset.handle, control.matches("summary") && control.textContent].join();

// The element itself stays, as a screen reader announces a change only in a region that it already knows.
function refill(part, fresh) {
  const focused = part.contains(document.activeElement) && document.activeElement;
  const alike = () => [...part.querySelectorAll(focused.tagName)].filter((one) => identity(one) === identity(focused));
  const nth = focused && alike().indexOf(focused);
  part.className = fresh.className;
  part.replaceChildren(...fresh.childNodes);
  if (!focused) return;
  // Never a different button, which a second Enter would press.
  const same = alike()[nth];
  for (const next of [same, same?.closest("details")?.querySelector("summary"), part, document.querySelector("main")]) {
    if (next?.tabIndex < 0) next.tabIndex = -1;
    next?.focus({ preventScroll: true });
    if (document.activeElement === next) return;
  }
}

function show(page) {
  let held = false;
  for (const part of parts(page)) {
    if (rendered.get(part.id) === part.outerHTML) continue;
    if (Date.now() - touched.get(part.id) < HOLD) {
      held = true;
      continue;
    }
    rendered.set(part.id, part.outerHTML);
    const next = part.querySelector("[data-follow]"); // it has appeared since the page was opened
    if (next) setTimeout(() => location.assign(next.href), FOLLOW_AFTER);
    refill(document.getElementById(part.id), part);
  }
  version = held ? "" : page.body.dataset.version;
}

function toast(words) {
  const box = document.getElementById("toast");
  box.textContent = words;
  box.hidden = !words;
}

async function keepCurrent() {
  for (;;) {
    await pause(document.hidden ? RETRY_AFTER : ASK_EVERY);
    const address = new URL(location);
    address.searchParams.set("since", version);
    const before = sent;
    try {
      const answer = await fetch(address, { signal: AbortSignal.timeout(PATIENCE) });
      if (answer.status === 403) location.reload(); // signed out, which that page will explain
      const page = answer.status === 200 && (await parse(answer));
      if (page && sent === before && !sending) show(page); // or it may be older than a tap's answer
      document.getElementById("offline").hidden = answer.ok;
    } catch {
      document.getElementById("offline").hidden = false;
    }
  }
}

async function keepPictureCurrent() {
  for (;;) {
    await pause(PICTURE_EVERY);
    const image = document.querySelector("img[data-live]");
    if (!image || document.hidden) continue;
    try {
      const answer = await fetch(image.dataset.live, { signal: AbortSignal.timeout(PATIENCE) });
      if (answer.status !== 200) continue;
      const old = image.src;
      image.src = URL.createObjectURL(await answer.blob());
      image.hidden = false;
      URL.revokeObjectURL(old);
    } catch {
      // keepCurrent says so when the server is away.
    }
  }
}

async function send(body) {
  // The entry keeps its id, so trying again cannot enter it twice.
  body.set("entry", crypto.getRandomValues(new Uint32Array(4)).join("-"));
  for (let tries = 0; tries < 3; tries++) {
    try {
      return await fetch(location, { method: "POST", body, signal: AbortSignal.timeout(3 * PATIENCE) });
    } catch {
      await pause(RETRY_AFTER);
    }
  }
  return null;
}

document.addEventListener("submit", async (event) => {
  if (event.target.hasAttribute("action")) return; // it goes to another page
  event.preventDefault();
  // The answer to a tap can be on the page before the second half of a double tap lands.
  const button = `${event.submitter?.name} ${event.submitter?.value}`;
  if (sending || (button === last.button && Date.now() - last.at < DOUBLE_TAP)) return;
  last = { button, at: Date.now() };
  sending = true;
  try {
    const answer = await send(new URLSearchParams(new FormData(event.target, event.submitter)));
    const page = answer && (await parse(answer));
    if (answer?.ok) {
      touched.clear();
      rendered.delete(event.target.closest("[data-part]")?.id);
      toast("");
      show(page);
    } else {
      last = {};
      if (answer?.status === 409) touched.clear(); // so that the other person's answer is shown
      toast(page?.getElementById("problem")?.textContent ?? document.getElementById("toast").dataset.unsaved);
    }
  } finally {
    sending = false;
    sent++;
  }
});

for (const kind of ["input", "click"]) {
  document.addEventListener(kind, ({ target }) => {
    if (target.id === "toast") toast("");
    const part = target.closest("input, select, summary")?.closest("[data-part]");
    if (part) touched.set(part.id, Date.now());
  });
}
document.addEventListener("keydown", ({ key }) => key === "Escape" && toast(""));

keepCurrent();
keepPictureCurrent();
