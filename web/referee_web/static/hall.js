// What does not fit a television is shown a screenful at a time.
"use strict";

const TURN_EVERY = 9000; // milliseconds

setInterval(() => {
  for (const list of document.querySelectorAll(".rolls:not(:hover, :focus-within)")) {
    const atTheEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 2;
    list.scrollTo({ top: atTheEnd ? 0 : list.scrollTop + 0.85 * list.clientHeight });
  }
}, TURN_EVERY);
