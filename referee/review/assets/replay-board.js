// Draws one position of a replay, its graph and its list of tricks. Every name goes in as text.
// A card is a string such as "10H", or null if it is not known. A deal is as story.py tells it.
"use strict";

const SVG = "http://www.w3.org/2000/svg";
const SUIT_SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const NOT_AN_EMOJI = "\ufe0e";
const SUITS_IN_A_HAND = "SHCD"; // black and red by turns
const SPOKEN_MARKS = ["down", "best"];

// In the units of the graph's view box.
const GRAPH = { width: 320, height: 116, left: 24, right: 314, top: 4, bottom: 112 };
const LABEL = { x: 21, drop: 3 };
const HEADROOM = 1.12; // the graph's top, as a multiple of the most points on it

// Words.

const suitOf = (card) => card?.slice(-1);
const rankOf = (card) => card.slice(0, -1);
const suitSign = (suit) => SUIT_SIGNS[suit] + NOT_AN_EMOJI;
const cardSign = (card) => (card ? rankOf(card) + suitSign(suitOf(card)) : "?");

// One of the sentences in replay.html, with its values filled in.
function phrase(key, values = {}) {
  const pattern = document.getElementById(`say-${key}`).textContent;
  return pattern.replace(/{(\w+)}/g, (_, name) => values[name]);
}

function spokenName(card) {
  if (!card) return phrase("unknown");
  const rank = Number(rankOf(card)) || phrase(rankOf(card));
  return phrase("card", { rank, suit: phrase(suitOf(card)) });
}

// Elements. An attribute or a child that is null is left out.

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value != null) element.setAttribute(name, value);
  }
  element.append(...children.filter((child) => child != null));
  return element;
}

function make(tag, attributes, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

function makeSvg(tag, attributes, ...children) {
  return filled(document.createElementNS(SVG, tag), attributes, children);
}

// Signs on the screen, and words for a screen reader.
function labelled(signs, words) {
  return make("span", { role: "img", "aria-label": words }, signs);
}

// `marks` says, of each class that a card may have, whether it has it.
function drawCard(card, marks = {}) {
  const classes = Object.keys(marks).filter((mark) => marks[mark]);
  const spoken = classes.filter((mark) => SPOKEN_MARKS.includes(mark)).map((mark) => phrase(mark));
  const attributes = {
    class: ["face", card ? `of-${suitOf(card)}` : "unknown", ...classes].join(" "),
    "data-card": card,
    role: "img",
    "aria-label": [spokenName(card), ...spoken].join(", "),
  };
  if (!card) return make("span", attributes);
  return make("span", attributes, make("b", {}, rankOf(card)), suitSign(suitOf(card)));
}

// The board. A position has these:
//   plays      the deal's, or those of a line of best play
//   done       how many of them have been made
//   hiddenFor  how many of them are made while trumps are hidden
//   best       the card that should have been played in place of the last, if any

const trumpsAreHidden = ({ done, hiddenFor }) => hiddenFor > 0 && done <= hiddenFor;

// The cards that a seat is known to hold, in suits, and how many more it has.
function handOf(seat, deal, { plays, done }) {
  // A game for two may deal a second hand when the first has been played.
  const playsInAHand = deal.hand * deal.seats.length;
  const nextPlay = Math.min(done, Math.max(0, plays.length - 1));
  const handStart = Math.floor(nextPlay / playsInAHand) * playsInAHand;
  const isOwn = (play) => play.seat === seat;

  const toCome = [...plays.slice(done, handStart + playsInAHand), ...deal.held].filter(isOwn);
  const gone = new Set(plays.slice(0, done).map((play) => play.card));
  const cards = new Set(toCome.map((play) => play.card));
  const known = [...cards].filter((card) => card && !gone.has(card));

  const suitPlace = (card) => SUITS_IN_A_HAND.indexOf(suitOf(card));
  const rankPlace = (card) => deal.ranks.indexOf(rankOf(card));
  known.sort((a, b) => suitPlace(a) - suitPlace(b) || rankPlace(a) - rankPlace(b));

  const left = deal.hand - plays.slice(handStart, done).filter(isOwn).length;
  return { known, unknownCount: Math.max(0, left - known.length) };
}

function drawHand(seat, deal, position) {
  const { known, unknownCount } = handOf(seat, deal, position);
  const faceDown = trumpsAreHidden(position) ? deal.faceDown : null;
  const faces = known.map((card) =>
    drawCard(card, { down: card === faceDown, best: card === position.best }),
  );
  const backs = Array.from({ length: unknownCount }, () => drawCard(null));
  const star = seat === deal.bidder ? labelled(" ★", phrase("bidder")) : null;
  const isToPlay = position.plays[position.done]?.seat === seat;
  return make(
    "div",
    { class: `hand at-${seat} ${isToPlay ? "turn" : ""}` },
    make("bdi", {}, deal.names[seat], star),
    make("div", {}, ...faces, ...backs),
  );
}

function drawTrick(deal, { plays, done }) {
  const size = deal.seats.length;
  const trickStart = done ? Math.floor((done - 1) / size) * size : 0;
  const latest = plays[done - 1];
  const cards = plays.slice(trickStart, done).map((play) =>
    drawCard(play.card, {
      [`at-${play.seat}`]: true,
      latest: play === latest,
      takes: play.seat === latest.takes,
    }),
  );
  return make("div", { class: "middle" }, ...cards);
}

function drawTrumps({ trump }, position) {
  const words = (suit) => phrase(trumpsAreHidden(position) ? "hidden" : "trumps", { suit });
  const shown = SUIT_SIGNS[trump] ? labelled(words(suitSign(trump)), words(phrase(trump))) : null;
  return make("p", { class: "trumps" }, shown);
}

function drawBoard(deal, position) {
  const hands = deal.seats.map((seat) => drawHand(seat, deal, position));
  return [...hands, drawTrick(deal, position), drawTrumps(deal, position)];
}

// The graph of the points that each side could still reach, after each number of plays.

// Where one side counts, as in Thunee, that count takes the place of both sides' points.
function asPlayersCount({ analysis, count }, reach) {
  return count && reach ? { [count.side]: count.offset - reach[analysis.needs.side] } : reach;
}

// The reaches are before each play and after the last, and null where they are not known.
function linesOfGraph(match, deal) {
  const { analysis, count } = deal;
  const points = [...analysis.plays.map((play) => play.reach), analysis.reached];
  const reaches = points.map((reach) => asPlayersCount(deal, reach));
  if (!count) return { reaches, needs: analysis.needs, shown: Object.keys(match.sides) };
  return { reaches, needs: { side: count.side, points: count.needed }, shown: [count.side] };
}

function drawGraph(match, deal, done) {
  const { plays } = deal.analysis;
  if (!plays.some((play) => play.reach)) return [];
  const { reaches, needs, shown } = linesOfGraph(match, deal);
  const allPoints = reaches.flatMap((reach) => Object.values(reach ?? {}));
  const topPoints = HEADROOM * Math.max(0, ...allPoints, needs?.points ?? 0);
  const plotWidth = GRAPH.right - GRAPH.left;
  const x = (count) => GRAPH.left + (count * plotWidth) / plays.length;
  const y = (points) => GRAPH.bottom - (Math.max(0, points) * (GRAPH.bottom - GRAPH.top)) / topPoints;
  const sides = Object.keys(match.sides);
  const classOf = (side) => `side-${sides.indexOf(side)}`;

  function drawLevel(points, className) {
    return [
      makeSvg("path", { d: `M${GRAPH.left} ${y(points)}H${GRAPH.right}`, class: className }),
      makeSvg("text", { x: LABEL.x, y: y(points) + LABEL.drop }, points),
    ];
  }

  function drawSteps(side) {
    const steps = reaches.map((reach, count) => {
      if (!reach) return "";
      if (!reaches[count - 1]) return `M${x(count)} ${y(reach[side])}`;
      return `H${x(count)}V${y(reach[side])}`;
    });
    return makeSvg("path", { d: steps.join(""), class: classOf(side) });
  }

  // A click on it goes to that play.
  function drawColumn(count) {
    return makeSvg("rect", {
      x: x(count - 0.5),
      width: plotWidth / plays.length,
      height: GRAPH.height,
      "data-go": count,
      class: count === done ? "now" : null,
    });
  }

  function drawKey(side) {
    const points = reaches[done]?.[side] ?? "?";
    return make("span", { class: classOf(side) }, make("bdi", {}, match.sides[side]), ` ${points}`);
  }

  const graph = makeSvg(
    "svg",
    { viewBox: `0 0 ${GRAPH.width} ${GRAPH.height}`, role: "img", "aria-label": phrase("graph") },
    makeSvg("path", { d: `M${GRAPH.left} ${GRAPH.bottom}H${GRAPH.right}`, class: "axis" }),
    makeSvg("text", { x: LABEL.x, y: GRAPH.bottom + LABEL.drop }, 0),
    ...(needs ? drawLevel(needs.points, `needs ${classOf(needs.side)}`) : []),
    ...shown.map(drawSteps),
    ...[...reaches.keys()].map(drawColumn),
  );
  const caption = phrase(deal.count ? "count" : "reach");
  return [make("figcaption", {}, `${caption} `, ...shown.map(drawKey)), graph];
}

// The list of tricks, with a link to each play.

function addressOf(dealNumber, done) {
  return `#deal-${dealNumber}-play-${done}`;
}

// A finding or a cost, as a sign and in words.
function remarkOn(play, analysed) {
  if (play.findings.length) return { sign: "!", words: phrase("finding") };
  const cost = (analysed?.cost ?? 0) + (analysed?.ask_cost ?? 0);
  return cost ? { sign: `−${cost}`, words: phrase("cost", { points: cost }) } : null;
}

function drawTricks(deal, dealNumber, done) {
  const tricks = [];
  for (const [index, play] of deal.plays.entries()) {
    const name = deal.names[play.seat];
    const remark = remarkOn(play, deal.analysis?.plays[index]);
    const attributes = {
      href: addressOf(dealNumber, index + 1),
      "aria-current": index + 1 === done ? "step" : null,
      title: name,
      "aria-label": [name, spokenName(play.card), remark?.words].filter(Boolean).join(", "),
    };
    const link = make(
      "a",
      attributes,
      make("small", {}, play.seat),
      make("span", { class: `of-${suitOf(play.card)}` }, cardSign(play.card)),
      remark ? make("i", {}, remark.sign) : null,
    );
    tricks[play.trick - 1] ??= [];
    tricks[play.trick - 1].push(link);
  }
  return tricks.map((links) => make("li", {}, make("div", {}, ...links)));
}
