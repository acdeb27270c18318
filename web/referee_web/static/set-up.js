// Dragging the ring and the seats over the camera's picture, and finding the webcams.
"use strict";

const STEP = 0.01;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const USUAL = { centre: [0.5, 0.5], radius: 0.14, seats: { N: [0.5, 0.07], W: [0.08, 0.5], S: [0.5, 0.93], E: [0.92, 0.5] } };
const within = (share) => Math.min(1, Math.max(0, share));
let box = null;
let placing = null;

const placeOf = (name) => (name === "edge" ? [placing.centre[0] + placing.radius, placing.centre[1]] : (placing.seats[name] ?? placing.centre));

function draw() {
  const put = ({ style }, [x, y]) => Object.assign(style, { left: `${100 * x}%`, top: `${100 * y}%` });
  for (const handle of box.querySelectorAll("[data-handle]")) put(handle, placeOf(handle.dataset.handle));
  put(box.querySelector(".ring"), placing.centre);
  box.querySelector(".ring").style.width = `${200 * placing.radius}%`;
}

function move(name, to) {
  const place = to.map(within);
  if (name === "edge") placing.radius = Math.max(0.05, place[0] - placing.centre[0]);
  else if (name === "centre") placing.centre = place;
  else placing.seats[name] = place;
  Object.assign(document.querySelector("[data-save]"), { value: JSON.stringify(placing), disabled: false });
  draw();
}

// The picture arrives on the page when the table is given a camera.
function findPicture() {
  if (box === (box = document.querySelector(".placing")) || !box) return;
  placing = JSON.parse(box.dataset.placing || JSON.stringify(USUAL));
  draw();
}

document.addEventListener("pointerdown", ({ target, pointerId }) => target.dataset.handle && target.setPointerCapture(pointerId));
document.addEventListener("pointermove", ({ target, pointerId, clientX, clientY }) => {
  if (!target.dataset?.handle || !target.hasPointerCapture(pointerId)) return;
  const { left, top, width, height } = box.getBoundingClientRect();
  move(target.dataset.handle, [(clientX - left) / width, (clientY - top) / height]);
});
document.addEventListener("keydown", (event) => {
  const [name, way] = [event.target.dataset.handle, ARROWS[event.key]];
  if (!name || !way) return;
  event.preventDefault();
  move(name, placeOf(name).map((share, n) => share + STEP * way[n]));
  const [across, down] = placeOf(name).map((share) => Math.round(100 * share));
  const told = document.querySelector("[data-moved]");
  told.value = told.dataset.moved.replace("{across}", across).replace("{down}", down);
});
new MutationObserver(findPicture).observe(document.querySelector("main"), { childList: true, subtree: true });
findPicture();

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
document.querySelectorAll(".webcams").forEach(findWebcams);
