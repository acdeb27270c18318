// Lets the ring and the seats be dragged over the camera's picture, and finds the webcams.
// A place is [x, y], each a share of the picture from its top left corner.
"use strict";

const KEY_STEP = 0.01;
const SMALLEST_RADIUS = 0.05;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const USUAL_PLACING = {
  centre: [0.5, 0.5],
  radius: 0.14,
  seats: { N: [0.5, 0.07], W: [0.08, 0.5], S: [0.5, 0.93], E: [0.92, 0.5] },
};

let pictureBox = null;
let placing = null;

const withinPicture = (share) => Math.min(1, Math.max(0, share));

// A handle is "centre", "edge" or a seat.
function placeOf(handle) {
  const [x, y] = placing.centre;
  if (handle === "edge") return [x + placing.radius, y];
  return placing.seats[handle] ?? placing.centre;
}

function putAt(element, [x, y]) {
  element.style.left = `${100 * x}%`;
  element.style.top = `${100 * y}%`;
}

function drawPlacing() {
  for (const button of pictureBox.querySelectorAll("[data-handle]")) {
    putAt(button, placeOf(button.dataset.handle));
  }
  const ring = pictureBox.querySelector(".ring");
  putAt(ring, placing.centre);
  ring.style.width = `${100 * 2 * placing.radius}%`;
}

function moveHandle(handle, to) {
  const place = to.map(withinPicture);
  if (handle === "edge") placing.radius = Math.max(SMALLEST_RADIUS, place[0] - placing.centre[0]);
  else if (handle === "centre") placing.centre = place;
  else placing.seats[handle] = place;
  const save = document.querySelector("[data-save]");
  save.value = JSON.stringify(placing);
  save.disabled = false;
  drawPlacing();
}

// For a screen reader.
function announcePlace(handle) {
  const [across, down] = placeOf(handle).map((share) => Math.round(100 * share));
  const output = document.querySelector("[data-moved]");
  output.value = output.dataset.moved.replace("{across}", across).replace("{down}", down);
}

// The picture arrives on the page when the table is given a camera.
function findPicture() {
  const found = document.querySelector(".placing");
  if (found === pictureBox) return;
  pictureBox = found;
  if (!pictureBox) return;
  placing = JSON.parse(pictureBox.dataset.placing || JSON.stringify(USUAL_PLACING));
  drawPlacing();
}

async function findWebcams(form) {
  for (const image of form.querySelectorAll("[data-webcam]")) {
    const answer = await fetch(image.dataset.webcam).catch(() => null);
    if (answer?.status !== 200) continue;
    image.src = URL.createObjectURL(await answer.blob());
    image.parentElement.hidden = false;
  }
  form.querySelector("[data-searching]").hidden = true;
  form.querySelector("[data-none]").hidden = Boolean(form.querySelector("button:not([hidden])"));
}

document.addEventListener("pointerdown", ({ target, pointerId }) => {
  if (target.dataset.handle) target.setPointerCapture(pointerId);
});
document.addEventListener("pointermove", ({ target, pointerId, clientX, clientY }) => {
  if (!target.dataset?.handle || !target.hasPointerCapture(pointerId)) return;
  const { left, top, width, height } = pictureBox.getBoundingClientRect();
  moveHandle(target.dataset.handle, [(clientX - left) / width, (clientY - top) / height]);
});
document.addEventListener("keydown", (event) => {
  const handle = event.target.dataset.handle;
  if (!handle || !ARROWS[event.key]) return;
  event.preventDefault();
  const [x, y] = placeOf(handle);
  const [across, down] = ARROWS[event.key];
  moveHandle(handle, [x + KEY_STEP * across, y + KEY_STEP * down]);
  announcePlace(handle);
});

new MutationObserver(findPicture).observe(document.querySelector("main"), {
  childList: true,
  subtree: true,
});
findPicture();
document.querySelectorAll(".webcams").forEach(findWebcams);
