// What does not fit a television is shown a screenful at a time.
"use strict";

const SCROLL_EVERY = 9000; // milliseconds
const SCROLL_BY = 0.85; // of a screenful, so that a line cut off at the bottom is seen whole
const ROUNDING = 2; // pixels

function scrollOn(list) {
  const isAtTheEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - ROUNDING;
  list.scrollTo({ top: isAtTheEnd ? 0 : list.scrollTop + SCROLL_BY * list.clientHeight });
}

setInterval(() => {
  document.querySelectorAll(".scrolling:not(:hover, :focus-within)").forEach(scrollOn);
}, SCROLL_EVERY);
