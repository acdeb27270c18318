// Draws what is to be shared, and hands it to the phone's share sheet. The browser draws the words,
// as it can join Bengali and Hindi letters, and has the phone's own fonts for any name.
"use strict";

// In the picture's pixels.
const WIDTH = 1080;
const MARGIN = 56;
const GAP = 28;
const SIZES = { title: 64, subtitle: 34, line: 44, detail: 38 };
const LINE_HEIGHT = 1.45; // of a font's size, which leaves room for the marks above and below
const WIDEST_FIGURE = 0.42 * WIDTH;

const rootStyle = getComputedStyle(document.documentElement);
const styled = (name) => rootStyle.getPropertyValue(name).trim();
const [TITLE, SUBTITLE, LINES] = JSON.parse(document.getElementById("sharing").dataset.notice);
const canvas = document.createElement("canvas");
const pen = canvas.getContext("2d");
const words = document.getElementById("words");

const fontOf = (size, isBold) => `${isBold ? 700 : 400} ${size}px ${styled("--text")}`;
const widthOf = (text) => pen.measureText(text).width;

// Breaks at spaces. One word that is still too wide is squeezed when it is drawn.
function wrapped(text, width) {
  const rows = [];
  for (const word of text.split(" ").filter(Boolean)) {
    const longer = `${rows[rows.length - 1]} ${word}`;
    if (rows.length && widthOf(longer) <= width) rows[rows.length - 1] = longer;
    else rows.push(word);
  }
  return rows;
}

// Returns where the next text may begin.
function write(text, top, { size, colour, isBold, isAtRight, width = WIDTH - 2 * MARGIN }) {
  pen.font = fontOf(size, isBold);
  pen.fillStyle = styled(colour);
  pen.textAlign = isAtRight ? "right" : "left";
  pen.textBaseline = "alphabetic";
  const rows = wrapped(text, width);
  rows.forEach((row, place) => {
    const baseline = top + size * (place * LINE_HEIGHT + 1.05);
    pen.fillText(row, isAtRight ? WIDTH - MARGIN : MARGIN, baseline, width);
  });
  return top + rows.length * size * LINE_HEIGHT;
}

// A hand of cards has its red suits in red.
function writeDetail(detail, top) {
  if (!/[♠♥♦♣]/.test(detail)) return write(detail, top, { size: SIZES.detail, colour: "--faint" });
  pen.font = fontOf(SIZES.detail, true);
  pen.textAlign = "left";
  const rows = wrapped(detail.replace(/[♠♥♦♣]/g, "$&\ufe0e"), WIDTH - 2 * MARGIN);
  rows.forEach((row, place) => {
    let left = MARGIN;
    for (const card of row.split(" ")) {
      pen.fillStyle = styled(/[♥♦]/.test(card) ? "--loss" : "--ink");
      pen.fillText(card, left, top + SIZES.detail * (place * LINE_HEIGHT + 1.05));
      left += widthOf(`${card} `);
    }
  });
  return top + rows.length * SIZES.detail * LINE_HEIGHT;
}

function writeLine([text, figure, detail, standsOut], top) {
  const look = { size: SIZES.line, colour: standsOut ? "--gold" : "--ink", isBold: standsOut };
  pen.fillStyle = styled("--line");
  pen.fillRect(MARGIN, top, WIDTH - 2 * MARGIN, 2);
  pen.font = fontOf(look.size, standsOut);
  const figureWidth = figure ? Math.min(widthOf(figure) + 1, WIDEST_FIGURE) : 0;
  const width = WIDTH - 2 * MARGIN - figureWidth - GAP;
  const bottom = Math.max(
    write(text, top + GAP / 2, { ...look, width }),
    write(figure, top + GAP / 2, { ...look, width: figureWidth, isAtRight: true }),
  );
  return writeDetail(detail, bottom) + GAP / 2;
}

// Returns the height that it took.
function draw() {
  pen.fillStyle = styled("--panel");
  pen.fillRect(0, 0, canvas.width, canvas.height);
  let top = write(TITLE, MARGIN, { size: SIZES.title, colour: "--gold", isBold: true });
  top = write(SUBTITLE, top, { size: SIZES.subtitle, colour: "--faint" }) + GAP;
  for (const line of LINES) top = writeLine(line, top);
  return top + MARGIN - GAP / 2;
}

function offer(picture) {
  const image = document.getElementById("drawing");
  image.src = document.getElementById("save").href = URL.createObjectURL(picture);
  image.hidden = false;
  /* eslint-disable browsers/scripts -- with no share sheet, the picture is saved by hand */
  if (!navigator.share) return;
  const files = [new File([picture], "referee.png", { type: picture.type })];
  const shared = navigator.canShare?.({ files }) ? { files, text: words.value } : { text: words.value };
  const button = document.getElementById("share");
  button.addEventListener("click", () => navigator.share(shared).catch(() => {})); // it was closed
  /* eslint-enable browsers/scripts */
  button.hidden = false;
  document.getElementById("by-hand").hidden = true;
}

// The clipboard's newer interface is only for encrypted pages.
document.getElementById("copy").addEventListener("click", ({ target }) => {
  words.select();
  if (document.execCommand("copy")) target.textContent = target.dataset.done;
});

canvas.lang = document.documentElement.lang;
canvas.width = WIDTH;
canvas.height = draw();
draw();
canvas.toBlob(offer);
