// Draws one position of a replay, and its graph. Every name goes in as text.
"use strict";

const SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const suitOf = (card) => card?.at(-1);
const rankOf = (card) => card.slice(0, -1);
const signOf = (card) => (card ? `${rankOf(card)}${SIGNS[suitOf(card)]}\ufe0e` : "?");
const phrase = (key, values = {}) => document.getElementById(`say-${key}`).textContent.replace(/{(\w+)}/g, (_, name) => values[name]);
const spokenName = (card) =>
  card ? phrase("card", { rank: Number(rankOf(card)) || phrase(rankOf(card)), suit: phrase(suitOf(card)) }) : phrase("unknown");

function make(tag, attributes, ...children) {
  const [, svg, name] = tag.match(/(svg:)?(.*)/);
  const made = svg ? document.createElementNS("http://www.w3.org/2000/svg", name) : document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) if (value != null) made.setAttribute(key, value);
  made.append(...children.filter((child) => child || child === 0));
  return made;
}

function face(card, ...marks) {
  const classes = ["face", card ? `of-${suitOf(card)}` : "unknown", ...marks.filter(Boolean)].join(" ");
  const parts = card ? [make("b", {}, rankOf(card)), `${SIGNS[suitOf(card)]}\ufe0e`] : [];
  const name = [spokenName(card), ...marks.filter((mark) => ["down", "best"].includes(mark)).map((mark) => phrase(mark))].join(", ");
  return make("span", { class: classes, "data-card": card, role: "img", "aria-label": name }, ...parts);
}

// `plays` are the deal's, or those of a line of best play. The first `done` have been made.
function drawBoard(match, deal, { plays, done, hiddenFor, best }) {
  const size = deal.seats.length;
  const trickStart = done ? Math.floor((done - 1) / size) * size : 0;
  const handEnd = (Math.floor(Math.min(done, Math.max(0, plays.length - 1)) / (deal.hand * size)) + 1) * deal.hand * size;
  const hidden = done <= hiddenFor && hiddenFor > 0;
  const order = (card) => "SHCD".indexOf(suitOf(card)) * 10 + deal.ranks.indexOf(rankOf(card));
  const seats = deal.seats.map((seat) => {
    const own = (play) => play.seat === seat;
    const cards = [...plays.slice(done, handEnd), ...deal.held].filter(own).map((play) => play.card).filter(Boolean);
    const known = [...new Set(cards)].filter((card) => !plays.slice(0, done).some((play) => play.card === card));
    const left = deal.hand - plays.slice(handEnd - deal.hand * size, done).filter(own).length;
    const faces = known.sort((a, b) => order(a) - order(b)).map((card) =>
      face(card, hidden && card === deal.faceDown && "down", card === best && "best"));
    const unknown = Array.from({ length: Math.max(0, left - known.length) }, () => face(null));
    const name = make("bdi", {}, match.names[seat], seat === deal.bidder && make("span", { role: "img", "aria-label": phrase("bidder") }, " ★"));
    return make("div", { class: `hand at-${seat} ${plays[done]?.seat === seat ? "turn" : ""}` }, name, make("div", {}, ...faces, ...unknown));
  });
  const laid = plays.slice(trickStart, done).map((play, n) =>
    face(play.card, `at-${play.seat}`, trickStart + n === done - 1 && "latest", plays[done - 1].takes === play.seat && "takes"));
  const trumps = (suit) => phrase(hidden ? "hidden" : "trumps", { suit });
  const shown = SIGNS[deal.trump] && make("span", { role: "img", "aria-label": trumps(phrase(deal.trump)) }, trumps(`${SIGNS[deal.trump]}\ufe0e`));
  return [...seats, make("div", { class: "middle" }, ...laid), make("p", { class: "trumps" }, shown)];
}

function drawGraph(match, deal, done) {
  const { plays, reached, needs } = deal.analysis;
  const reach = [...plays.map((play) => play.reach), reached];
  const top = Math.max(0, ...reach.flatMap((both) => Object.values(both ?? {})), needs?.points ?? 0) * 1.12;
  if (!reach.slice(0, -1).some(Boolean)) return [];
  const x = (n) => 24 + (n * 290) / plays.length;
  const y = (points) => 112 - (points * 108) / top;
  const sides = Object.keys(match.sides);
  const lines = sides.map((side, place) => {
    const steps = reach.map((both, n) => (both ? (reach[n - 1] ? `H${x(n)}V${y(both[side])}` : `M${x(n)} ${y(both[side])}`) : ""));
    return make("svg:path", { d: steps.join(""), class: `side-${place}` });
  });
  const level = needs ? [
    make("svg:path", { d: `M24 ${y(needs.points)}H314`, class: `needs side-${sides.indexOf(needs.side)}` }),
    make("svg:text", { x: 21, y: y(needs.points) + 3 }, needs.points),
  ] : [];
  const columns = reach.map((_, n) => make("svg:rect", { x: x(n - 0.5), width: 290 / plays.length, height: 116, "data-go": n, class: n === done ? "now" : null }));
  const svg = make("svg:svg", { viewBox: "0 0 320 116", role: "img", "aria-label": phrase("graph") },
    make("svg:path", { d: "M24 112H314", class: "axis" }), make("svg:text", { x: 21, y: 115 }, 0), ...level, ...lines, ...columns);
  const keys = sides.map((side, place) => make("span", { class: `side-${place}` }, make("bdi", {}, match.sides[side]), ` ${reach[done]?.[side] ?? "?"}`));
  return [make("figcaption", {}, `${phrase("reach")} `, ...keys), svg];
}

function drawTricks(match, deal, number, done) {
  const rows = [];
  deal.plays.forEach((play, n) => {
    const found = deal.analysis?.plays[n];
    const cost = (found?.cost ?? 0) + (found?.ask_cost ?? 0);
    const mark = play.findings.length ? make("i", {}, "!") : cost && make("i", {}, `−${cost}`);
    const about = { href: `#deal-${number}-play-${n + 1}`, "aria-current": n + 1 === done ? "step" : null, title: match.names[play.seat] };
    const remark = play.findings.length ? phrase("finding") : cost && phrase("cost", { points: cost });
    about["aria-label"] = [match.names[play.seat], spokenName(play.card), remark].filter(Boolean).join(", ");
    (rows[play.trick - 1] ??= []).push(make("a", about, make("small", {}, play.seat), make("span", { class: `of-${suitOf(play.card)}` }, signOf(play.card)), mark || ""));
  });
  return rows.map((links) => make("li", {}, make("div", {}, ...links)));
}
