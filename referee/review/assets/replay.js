// Steps through a match. The address holds the deal and the play, so that each has a link.
"use strict";

const ASK_EVERY = 1500; // milliseconds
const SHORTEST_SWIPE = 40; // pixels

// In seconds.
const AFTER_LANDING = 0.3; // from a card's landing to the frame that is shown
const BEFORE_THE_LEAD = 2;
const SAME_FRAME = 0.05;

const byId = (id) => document.getElementById(id);
const film = byId("film");
// A served page asks this address for the match. A saved page has none, and holds the match.
const source = document.querySelector("[data-replay]")?.dataset.replay;
let match = JSON.parse(byId("match")?.textContent ?? "null");
let dealNumber = 1;
let done = 0; // how many cards have been played
let line = null; // best play, while that is being shown in place of the real cards
let filmStart = 0; // a promise of the time in the match at which the video begins
let sought = null; // where stepping put the video, as against its own controls
let swipedFrom = null;

const deal = () => match?.deals[dealNumber - 1];
const playCount = () => deal()?.plays.length ?? 0;

// Moving about.

function goTo(toDeal, toPlay) {
  history.replaceState(null, "", addressOf(toDeal, toPlay));
  return followAddress();
}

async function followAddress() {
  const [, dealAsked, playAsked] = location.hash.match(/^#deal-(\d+)(?:-play-(\d+))?$/) ?? [];
  dealNumber = Math.max(1, Number(dealAsked ?? 1));
  line = null;
  if (source && !deal()) await loadMatch();
  if (!match) return;
  dealNumber = Math.max(1, Math.min(dealNumber, match.titles.length));
  done = Math.min(Number(playAsked ?? 0), playCount());
  draw();
  await seekFilm();
}

// Says whether the match has changed since that version.
async function loadMatch(version = "") {
  const answer = await fetch(`${source}?deal=${dealNumber}&since=${version}`).catch(() => null);
  if (answer?.status !== 200) return false;
  match = await answer.json();
  return true;
}

function stepBy(count) {
  if (!deal()) return;
  const { plays } = line ?? deal();
  const wanted = Math.min(Math.max(done + count, 0), plays.length);
  if (line) {
    done = wanted;
    draw();
  } else {
    goTo(dealNumber, wanted);
  }
}

// The number of the play that cost most, or 0 if none cost anything.
function costliestPlay() {
  const costs = deal().analysis?.plays.map((play) => play.cost ?? 0) ?? [];
  const most = Math.max(0, ...costs);
  return most ? costs.indexOf(most) + 1 : 0;
}

// Best play.

// The real cards are best play until the next one that gave something away. A line has these:
//   plays, hiddenFor  as a deal has them
//   sharedPlays       how many of its plays are the real ones
//   reach             each side's points at its end
//   from              the play to go back to
function bestLineFrom(start) {
  const { plays: realPlays, analysis, hiddenFor: reallyHiddenFor, seats } = deal();
  const analysed = analysis?.plays ?? [];
  const isNotBest = (play) => play.cost !== 0 || play.ask_cost;
  const sharedPlays = analysed.findIndex((play, index) => index >= start && isNotBest(play));
  const mistake = analysed[sharedPlays];
  if (!mistake?.line) return null;

  const isStillHidden = reallyHiddenFor > 0 && reallyHiddenFor >= sharedPlays;
  let hiddenFor = isStillHidden ? Infinity : reallyHiddenFor;
  const plays = realPlays.slice(0, sharedPlays);
  let asked = false;
  for (const { seat, card } of mistake.line) {
    // A move with no card is a request for trumps.
    if (card) {
      const trick = Math.floor(plays.length / seats.length) + 1;
      plays.push({ seat, card, asked, findings: [], trick });
    } else {
      hiddenFor = plays.length;
    }
    asked = !card;
  }

  // Whoever leads next took the trick.
  for (let index = sharedPlays; index + 1 < plays.length; index++) {
    const next = plays[index + 1];
    if (next.trick > plays[index].trick) plays[index].takes = next.seat;
  }

  // A face-down card from the bidder's hand is turned up for the last trick (T13).
  const { faceDown, ranks, hand } = deal();
  if (faceDown && ranks.includes(rankOf(faceDown))) {
    hiddenFor = Math.min(hiddenFor, (hand - 1) * seats.length);
  }
  return { plays, hiddenFor, sharedPlays, reach: mistake.reach, from: done };
}

function showOrLeaveBestLine() {
  if (line) {
    goTo(dealNumber, line.from);
    return;
  }
  const lastWasAMistake = deal().analysis.plays[done - 1]?.line;
  line = bestLineFrom(lastWasAMistake ? done - 1 : done);
  if (line.sharedPlays >= done) done++;
  done = Math.min(done, line.plays.length);
  film.pause();
  draw();
}

// What is said of a position.

const note = (kind, words) => make("p", { class: kind }, words);

// The calls and other events that came after this many plays.
function notesOnCalls(playsBefore) {
  return deal().said[playsBefore].map((words) => note("said", phrase("sentence", { words })));
}

function notesOnPlay(play) {
  const name = deal().names[play.seat];
  const takes = play.takes ? ` ${phrase("takes", { name: deal().names[play.takes] })}` : "";
  const played = (card) => phrase(play.card ? "played" : "unread", { name, card }) + takes;
  const notes = [];
  if (play.asked) notes.push(note("said", phrase("asks", { name })));
  notes.push(note("played", labelled(played(cardSign(play.card)), played(spokenName(play.card)))));
  return notes;
}

function notesOnBestLine() {
  const score = Object.entries(asPlayersCount(deal(), line.reach) ?? {})
    .map(([side, points]) => `${match.sides[side]} ${points}`)
    .join(", ");
  const notes = [note("best", phrase(score ? "ends" : "better", { score }))];
  if (done <= line.sharedPlays) notes.push(...notesOnCalls(Math.max(0, done - 1)));
  if (done) notes.push(...notesOnPlay(line.plays[done - 1]));
  return notes;
}

function notesOnRealPlay() {
  const { plays, analysis, result } = deal();
  const notes = notesOnCalls(Math.max(0, done - 1));
  const play = plays[done - 1];
  if (!play) return notes;
  notes.push(...notesOnPlay(play));
  const verdict = analysis?.words[done - 1];
  if (verdict) notes.push(note("cost", verdict));
  notes.push(...play.findings.map((words) => note("found", words)));
  if (done === plays.length) {
    notes.push(...notesOnCalls(done));
    notes.push(...result.map((words) => note("played", words)));
  }
  return notes;
}

// Drawing.

function drawHeading() {
  byId("title").textContent = match.title;
  const menu = byId("deal");
  if (menu.dataset.titles !== String(match.titles)) {
    menu.dataset.titles = match.titles;
    const options = match.titles.map((title, index) => {
      const number = index + 1;
      return make("option", { value: number }, `${phrase("deal", { deal: number })} · ${title}`);
    });
    menu.replaceChildren(...options);
  }
  menu.value = dealNumber;
}

// `analysed` is what the solver found of the last play, if that was a real one.
function drawJumps(analysed) {
  const button = byId("line");
  if (line) button.textContent = phrase("real");
  else if (analysed?.line) button.textContent = phrase("instead");
  else button.textContent = phrase("onward");
  button.disabled = !line && !analysed?.line && !bestLineFrom(done);
  byId("costliest").disabled = !costliestPlay();
  byId("lost").disabled = deal().analysis?.lost_at == null;
}

function drawAnalysis() {
  const { analysis, summary } = deal();
  const graph = analysis ? drawGraph(match, deal(), line ? line.from : done) : [];
  const sentences = analysis ? summary : [match.trouble || phrase("solving")];
  byId("graph").replaceChildren(...graph);
  byId("summary").replaceChildren(...sentences.map((words) => note("", words)));
}

function drawListOfTricks() {
  const list = byId("tricks");
  const focused = list.querySelector(":focus")?.hash;
  list.replaceChildren(...drawTricks(deal(), dealNumber, line ? 0 : done));
  if (focused) list.querySelector(`[href="${focused}"]`)?.focus({ preventScroll: true });
}

function draw() {
  drawHeading();
  byId("replay").classList.toggle("empty", !deal());
  if (!deal()) {
    byId("told").replaceChildren(note("said", phrase("empty")));
    return;
  }
  const { plays, hiddenFor } = line ?? deal();
  const analysed = line ? null : deal().analysis?.plays[done - 1];
  const best = analysed?.cost ? analysed.best : null;
  byId("board").replaceChildren(...drawBoard(deal(), { plays, done, hiddenFor, best }));
  byId("board").classList.toggle("supposed", Boolean(line));
  byId("where").value = done ? phrase("trick", { trick: plays[done - 1].trick }) : phrase("before");
  byId("told").replaceChildren(...(line ? notesOnBestLine() : notesOnRealPlay()));
  drawJumps(analysed);
  drawAnalysis();
  drawListOfTricks();
  for (const link of document.querySelectorAll("[data-of-deal]")) {
    link.href = link.dataset.ofDeal + dealNumber;
  }
  const shownPlay = Math.max(1, line?.from ?? done);
  for (const link of document.querySelectorAll("[data-of-play]")) {
    link.href = `${link.dataset.ofPlay}?deal=${dealNumber}&play=${shownPlay}`;
    link.hidden = !deal().canBeTried;
  }
}

// The video. It follows the cards when they are stepped through, and they follow it when it plays.

// The recording may begin later than the clip was asked to.
async function startOf(clip) {
  try {
    const answer = await fetch(clip.frames);
    const { start, video } = await answer.json();
    if (film.dataset.clip === clip.video) film.src = video; // whose bytes never change
    return start;
  } catch {
    return clip.start;
  }
}

async function seekFilm() {
  const clips = deal()?.clips ?? [];
  const times = deal()?.plays.map((play) => play.at) ?? [];
  const isKnown = (time) => time != null;
  const landedAt = done ? times.slice(0, done).filter(isKnown).pop() : null;
  const clip = clips.filter(({ start }) => start <= landedAt).pop() ?? clips[0];
  film.hidden = !clip;
  sought = null;
  film.pause();
  if (!clip) return;
  if (film.dataset.clip !== clip.video) {
    film.dataset.clip = clip.video;
    film.src = clip.video;
    filmStart = startOf(clip);
  }
  const start = await filmStart;
  film.dataset.start = start;
  const time = isKnown(landedAt) ? landedAt + AFTER_LANDING : times.find(isKnown) - BEFORE_THE_LEAD;
  sought = Math.max(0, time - start);
  film.currentTime = sought;
}

function followFilm() {
  if (line || !deal() || sought === null) return;
  const isWhereItWasPut = film.paused && Math.abs(film.currentTime - sought) < SAME_FRAME;
  if (isWhereItWasPut) return;
  const now = Number(film.dataset.start) + film.currentTime;
  const hasLanded = (play) => play.at != null && play.at <= now;
  const landed = deal().plays.map(hasLanded).lastIndexOf(true) + 1;
  if (landed === done) return;
  done = landed;
  history.replaceState(null, "", addressOf(dealNumber, done));
  draw();
}

// A correction, or the solver's answer, reaches a page that is open.
async function keepCurrent() {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY));
    if (document.hidden) continue;
    const hasChanged = await loadMatch(match?.version);
    if (!hasChanged) continue;
    done = Math.min(line?.from ?? done, playCount());
    line = null;
    draw();
    if (film.hidden) seekFilm();
  }
}

// The controls.

const BUTTONS = {
  first: () => stepBy(-Infinity),
  back: () => stepBy(-1),
  on: () => stepBy(1),
  last: () => stepBy(Infinity),
  line: showOrLeaveBestLine,
  costliest: () => goTo(dealNumber, costliestPlay()),
  lost: () => goTo(dealNumber, deal().analysis.lost_at + 1),
};
const KEYS = {
  Home: BUTTONS.first,
  ArrowLeft: BUTTONS.back,
  ArrowRight: BUTTONS.on,
  End: BUTTONS.last,
};

for (const [id, action] of Object.entries(BUTTONS)) byId(id).addEventListener("click", action);
addEventListener("keydown", (event) => {
  const action = KEYS[event.key];
  if (!action || event.altKey || event.metaKey) return;
  if (event.target.matches("select, video, input")) return; // they have their own uses for keys
  event.preventDefault();
  action();
});
byId("board").addEventListener("pointerdown", ({ clientX }) => {
  swipedFrom = clientX;
});
byId("board").addEventListener("pointerup", ({ clientX }) => {
  const leftward = swipedFrom === null ? 0 : swipedFrom - clientX;
  if (Math.abs(leftward) > SHORTEST_SWIPE) stepBy(Math.sign(leftward));
  swipedFrom = null;
});
byId("deal").addEventListener("change", ({ target }) => goTo(target.value, 0));
byId("graph").addEventListener("click", ({ target }) => {
  if (target.dataset.go) goTo(dealNumber, target.dataset.go);
});
// Choosing a language comes back to the same card.
document.querySelector(".languages form")?.addEventListener("submit", ({ target }) => {
  target.action += location.hash;
});
film.addEventListener("timeupdate", followFilm);
addEventListener("hashchange", followAddress);

followAddress();
if (source) keepCurrent();
