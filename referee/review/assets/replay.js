// Steps through a match. The address holds the deal and the play, so that each has a link.
"use strict";

const ASK_EVERY = 1500; // milliseconds
const JUST_AFTER = 0.3; // seconds from a card's landing to the frame that is shown
const part = (id) => document.getElementById(id);
const source = document.querySelector("[data-replay]")?.dataset.replay; // none in a saved page
const film = part("film");
let match = JSON.parse(part("match")?.textContent ?? "null");
let number = 1;
let done = 0;
let line = null; // best play, while that is being shown in place of the real cards
let filmStart = 0;
let sought = null; // where stepping put the video, as against its own controls

const deal = () => match?.deals[number - 1];
const say = (kind, words) => make("p", { class: kind }, words);

function go(toDeal, toPlay) {
  history.replaceState(null, "", `#deal-${toDeal}-play-${toPlay}`);
  return follow();
}

async function follow() {
  const [, named, play] = location.hash.match(/^#deal-(\d+)(?:-play-(\d+))?$/) ?? [];
  number = Math.max(1, Number(named ?? 1));
  line = null;
  if (source && !deal()) await load();
  if (!match) return;
  number = Math.max(1, Math.min(number, match.titles.length));
  done = Math.min(Number(play ?? 0), deal()?.plays.length ?? 0);
  draw();
  await seek();
}

async function load(since = "") {
  const answer = await fetch(`${source}?deal=${number}&since=${since}`).catch(() => null);
  if (answer?.status !== 200) return false;
  match = await answer.json();
  return true;
}

// The real cards are best play until the next one that gave something away.
function bestFrom(start) {
  const { plays, analysis, hiddenFor, seats, ranks, faceDown, hand } = deal();
  const found = analysis?.plays ?? [];
  const parts = found.findIndex((play, n) => n >= start && (play.cost !== 0 || play.ask_cost));
  if (!found[parts]?.line) return null;
  const best = plays.slice(0, parts);
  let hidden = hiddenFor < parts ? hiddenFor : hiddenFor && Infinity;
  let asked = false;
  for (const { seat, card } of found[parts].line) {
    if (!card) {
      [hidden, asked] = [best.length, true];
      continue;
    }
    best.push({ seat, card, asked, findings: [], trick: Math.floor(best.length / seats.length) + 1 });
    asked = false;
  }
  // Whoever leads next took the trick.
  const taken = best.map((play, n) => (n >= parts && best[n + 1]?.trick > play.trick ? { ...play, takes: best[n + 1].seat } : play));
  if (faceDown && ranks.includes(rankOf(faceDown))) hidden = Math.min(hidden, (hand - 1) * seats.length); // T13
  return { plays: taken, hiddenFor: hidden, parts, reach: found[parts].reach, from: done };
}

function told() {
  const plays = (line ?? deal()).plays;
  const play = plays[done - 1];
  const real = !line || done <= line.parts;
  const lines = real ? deal().said[Math.max(0, done - 1)].map((words) => say("said", phrase("sentence", { words }))) : [];
  const score = Object.entries(line?.reach ?? {}).map(([side, n]) => `${match.sides[side]} ${n}`).join(", ");
  if (line) lines.unshift(say("best", phrase(score ? "ends" : "better", { score })));
  if (!play) return lines;
  const name = match.names[play.seat];
  if (play.asked) lines.push(say("said", phrase("asks", { name })));
  const takes = play.takes ? ` ${phrase("takes", { name: match.names[play.takes] })}` : "";
  const played = (card) => phrase(play.card ? "played" : "unread", { name, card }) + takes;
  lines.push(make("p", { class: "played" }, make("span", { role: "img", "aria-label": played(spokenName(play.card)) }, played(signOf(play.card)))));
  if (line) return lines;
  const verdict = deal().analysis?.words[done - 1];
  if (verdict) lines.push(say("cost", verdict));
  lines.push(...play.findings.map((words) => say("found", words)));
  if (done === plays.length) lines.push(...deal().said[done].map((words) => say("said", phrase("sentence", { words }))), ...deal().result.map((words) => say("played", words)));
  return lines;
}

function costliest() {
  const costs = deal().analysis?.plays.map((play) => play.cost ?? 0) ?? [];
  return Math.max(0, ...costs) ? costs.indexOf(Math.max(...costs)) + 1 : 0;
}

function draw() {
  part("title").textContent = match.title;
  if (part("deal").dataset.titles !== String(match.titles)) {
    part("deal").dataset.titles = match.titles;
    part("deal").replaceChildren(...match.titles.map((title, n) => make("option", { value: n + 1 }, `${phrase("deal", { deal: n + 1 })} · ${title}`)));
  }
  part("deal").value = number;
  part("replay").classList.toggle("empty", !deal());
  if (!deal()) return part("told").replaceChildren(say("said", phrase("empty")));
  const { plays, hiddenFor } = line ?? deal();
  const { analysis, summary } = deal();
  const found = !line && analysis?.plays[done - 1];
  part("board").replaceChildren(...drawBoard(match, deal(), { plays, done, hiddenFor, best: found?.cost && found.best }));
  part("board").classList.toggle("supposed", Boolean(line));
  part("where").value = done ? phrase("trick", plays[done - 1]) : phrase("before");
  part("told").replaceChildren(...told());
  part("line").textContent = phrase(line ? "real" : found?.line ? "instead" : "onward");
  part("line").disabled = !line && !found?.line && !bestFrom(done);
  part("costliest").disabled = !costliest();
  part("lost").disabled = analysis?.lost_at == null;
  part("graph").replaceChildren(...(analysis ? drawGraph(match, deal(), line ? line.from : done) : []));
  part("summary").replaceChildren(...(analysis ? summary : [match.trouble || phrase("solving")]).map((words) => say("", words)));
  const focused = part("tricks").querySelector(":focus")?.hash;
  part("tricks").replaceChildren(...drawTricks(match, deal(), number, line ? 0 : done));
  if (focused) part("tricks").querySelector(`[href="${focused}"]`)?.focus({ preventScroll: true });
  for (const link of document.querySelectorAll("[data-of-deal]")) link.href = link.dataset.ofDeal + number;
}

async function seek() {
  const clips = deal()?.clips ?? [];
  const times = deal()?.plays.map((play) => play.at) ?? [];
  const at = done ? times.slice(0, done).findLast((time) => time != null) : null;
  const clip = clips.findLast((one) => one.start <= at) ?? clips[0];
  film.hidden = !clip;
  sought = null;
  film.pause();
  if (!clip) return;
  if (film.dataset.clip !== clip.video) {
    film.dataset.clip = film.src = clip.video;
    // The recording may begin later than the clip was asked to.
    filmStart = fetch(clip.frames).then((answer) => answer.json()).then((cut) => cut.start).catch(() => clip.start);
  }
  const start = (film.dataset.start = await filmStart);
  const first = times.find((time) => time != null) - 2;
  film.currentTime = sought = Math.max(0, (at == null ? first : at + JUST_AFTER) - start);
}

function step(by) {
  if (!deal()) return;
  if (line) {
    done = Math.min(Math.max(done + by, 0), line.plays.length);
    return draw();
  }
  go(number, Math.min(Math.max(done + by, 0), deal().plays.length));
}

function showLine() {
  if (line) return go(number, line.from);
  line = bestFrom(deal().analysis.plays[done - 1]?.line ? done - 1 : done);
  done = Math.min(done + (line.parts >= done), line.plays.length);
  film.pause();
  draw();
}

film.addEventListener("timeupdate", () => {
  if (line || !deal() || (film.paused && Math.abs(film.currentTime - sought) < 0.05)) return;
  const now = Number(film.dataset.start) + film.currentTime;
  const reached = deal().plays.findLastIndex((play) => play.at != null && play.at <= now) + 1;
  if (sought === null || reached === done) return;
  done = reached;
  history.replaceState(null, "", `#deal-${number}-play-${done}`);
  draw();
});

const ACTS = {
  first: () => step(-99),
  back: () => step(-1),
  on: () => step(1),
  last: () => step(99),
  line: showLine,
  costliest: () => go(number, costliest()),
  lost: () => go(number, deal().analysis.lost_at + 1),
};
for (const [id, act] of Object.entries(ACTS)) part(id).addEventListener("click", act);
part("deal").addEventListener("change", ({ target }) => go(target.value, 0));
part("graph").addEventListener("click", ({ target }) => target.dataset.go && go(number, target.dataset.go));
// Choosing a language comes back to the same card.
document.querySelector(".languages form")?.addEventListener("submit", ({ target }) => (target.action += location.hash));
addEventListener("hashchange", follow);
addEventListener("keydown", (event) => {
  const act = { ArrowLeft: ACTS.back, ArrowRight: ACTS.on, Home: ACTS.first, End: ACTS.last }[event.key];
  if (!act || event.altKey || event.metaKey || event.target.matches("select, video, input")) return;
  event.preventDefault();
  act();
});
let swipedFrom = null;
part("board").addEventListener("pointerdown", ({ clientX }) => (swipedFrom = clientX));
part("board").addEventListener("pointerup", ({ clientX }) => {
  if (swipedFrom !== null && Math.abs(clientX - swipedFrom) > 40) step(Math.sign(swipedFrom - clientX));
  swipedFrom = null;
});

// A correction, or the solver's answer, reaches a page that is open.
async function keepCurrent() {
  for (;;) {
    await new Promise((waited) => setTimeout(waited, ASK_EVERY));
    if (document.hidden || !(await load(match?.version))) continue;
    done = Math.min(line?.from ?? done, deal()?.plays.length ?? 0);
    line = null;
    draw();
    if (film.hidden) seek();
  }
}

follow();
if (source) keepCurrent();
