// Counts down each clock on the page, by the laptop's time.
"use strict";

const TICK_EVERY = 250; // milliseconds
const NEARLY_OUT = 5 * 60; // seconds
const LAPTOP_IS_AHEAD_BY = document.currentScript.dataset.now - Date.now() / 1000; // seconds

function tick() {
  const now = Date.now() / 1000 + LAPTOP_IS_AHEAD_BY;
  for (const clock of document.querySelectorAll(".clock")) {
    const left = Math.max(0, Math.ceil(clock.dataset.ends - (clock.dataset.paused || now)));
    const shown = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    const text = clock.querySelector("b").firstChild;
    if (text.data !== shown) text.data = shown;
    clock.classList.toggle("is-nearly-out", left < NEARLY_OUT);
  }
}

setInterval(tick, TICK_EVERY);
document.addEventListener("redrawn", tick);
