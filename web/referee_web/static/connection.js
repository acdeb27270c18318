// Says what to check when the referee has not answered for some time. A script cannot tell a lost
// Wi-Fi from a certificate that the browser has stopped accepting, so the advice covers both.
"use strict";

const ADVISE_AFTER = 10000; // milliseconds

let unansweredSince = null;

const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));

function timeLimit(time) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), time);
  return controller.signal;
}

function showWhatToCheck(isShown) {
  document.getElementById("unreachable").hidden = !isShown;
}

// As fetch, for a request that is tried again by itself. It gives up after `within` milliseconds.
async function askReferee(address, within, request = {}) {
  const askedAt = Date.now();
  try {
    const answer = await fetch(address, { ...request, signal: timeLimit(within) });
    unansweredSince = null;
    showWhatToCheck(false);
    return answer;
  } catch (error) {
    unansweredSince ??= askedAt;
    if (Date.now() - unansweredSince >= ADVISE_AFTER) showWhatToCheck(true);
    throw error;
  }
}
