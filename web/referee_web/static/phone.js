// Makes this phone a table's camera: full rate around motion, and a frame a second otherwise.
"use strict";

// In milliseconds.
const FRAME_EVERY = 75;
const IDLE_FRAME_EVERY = 900;
const AFTER_MOTION = 2500; // the referee needs to see a card lie still
const CHECK_CAMERA_EVERY = 1000;
const CHECK_QUEUE_EVERY = 20;
const LONGEST_SILENCE = 1500; // after which the server is asked even with no picture
const RETRY_WHEN_BUSY = 300;
const RETRY_WHEN_OFFLINE = 1000;

const FAR_BEHIND = 3; // seconds
const LONGEST_EDGE = 1920; // pixels
const JPEG_QUALITY = 0.75;
const CAMERA = {
  facingMode: "environment",
  width: { ideal: 1920 },
  height: { ideal: 1080 },
  frameRate: { ideal: 15 },
};

// Motion is a change in more than a few pixels of a thumbnail.
const THUMBNAIL = { width: 96, height: 54 };
const NOISE_LEVELS = 14; // of green, by which a pixel may differ with no motion
const NOISE_PIXELS = 2;
const RGBA = { LENGTH: 4, GREEN: 1 };

const byId = (id) => document.getElementById(id);
const video = document.querySelector("video");
const sender = new Sender(document.querySelector("[data-send]").dataset.send);
const canvas = document.createElement("canvas");
const thumbnailCanvas = Object.assign(document.createElement("canvas"), THUMBNAIL);
const thumbnail = thumbnailCanvas.getContext("2d", { willReadFrequently: true });
let currentRun = 0; // counts starts and stops, so that the loops of an earlier one end
let wantsFullRate = true;

const track = () => video.srcObject?.getVideoTracks()[0];
const hasCamera = () => track()?.readyState === "live";
const wordsFor = (state) => byId(`is-${state}`).textContent;

function isFilming() {
  const isPlaying = !video.paused && video.videoWidth > 0;
  return !document.hidden && hasCamera() && !track().muted && isPlaying;
}

// What the page shows. A screen reader speaks each change, so words that are the same are left.

function showState(state, words = wordsFor(state)) {
  const line = byId("state");
  if (line.textContent !== words) line.textContent = words;
  line.className = ["watching", "waiting"].includes(state) ? "panel" : "question";
}

function showAdvice(advice) {
  if (byId("advice").textContent === advice.join("")) return;
  const lines = advice.map((words) => {
    const line = document.createElement("p");
    line.className = "advice";
    line.textContent = words;
    return line;
  });
  byId("advice").replaceChildren(...lines);
}

function showBattery({ level, charging }) {
  const words = `${wordsFor("battery")} ${Math.round(100 * level)}%`;
  byId("battery").textContent = charging ? `${words} ⚡` : words;
}

// The picture is made invisible, as some phones pause a video that is taken off the page.
function coverPicture(isCovered) {
  video.classList.toggle("covered", isCovered);
  byId("covered").hidden = !isCovered;
}

// Filming.

async function openCamera() {
  track()?.stop();
  video.srcObject = await navigator.mediaDevices.getUserMedia({ video: CAMERA });
  video.hidden = false;
  await video.play();
}

function thumbnailPixels() {
  thumbnail.drawImage(video, 0, 0, THUMBNAIL.width, THUMBNAIL.height);
  return thumbnail.getImageData(0, 0, THUMBNAIL.width, THUMBNAIL.height).data;
}

function hasMoved(before, now) {
  let changed = 0;
  for (let green = RGBA.GREEN; green < now.length; green += RGBA.LENGTH) {
    if (Math.abs(now[green] - before[green]) > NOISE_LEVELS) changed++;
  }
  return changed > NOISE_PIXELS;
}

async function keepPicture() {
  const scale = Math.min(1, LONGEST_EDGE / Math.max(video.videoWidth, video.videoHeight));
  const even = (length) => 2 * Math.round(length / 2); // as a video's encoder needs
  canvas.width = even(video.videoWidth * scale);
  canvas.height = even(video.videoHeight * scale);
  canvas.getContext("2d").drawImage(video, 0, 0, canvas.width, canvas.height);
  const taken = sender.now();
  const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", JPEG_QUALITY));
  if (jpeg) sender.keep(taken, jpeg);
}

async function keepFilming(run) {
  let keptPixels = [];
  let keptAt = 0;
  let movedAt = 0;
  while (run === currentRun) {
    const began = Date.now();
    if (isFilming()) {
      const pixels = thumbnailPixels();
      if (hasMoved(keptPixels, pixels)) movedAt = began;
      const isAtFullRate = wantsFullRate && began - movedAt < AFTER_MOTION;
      if (isAtFullRate || began - keptAt > IDLE_FRAME_EVERY) {
        keptPixels = pixels;
        keptAt = began;
        await keepPicture();
      }
    }
    await pause(FRAME_EVERY - (Date.now() - began));
  }
}

// A phone call or the lock screen takes the camera and the wake lock, and gives neither back.
async function keepCameraOpen(run) {
  while (run === currentRun) {
    if (!isFilming() && !document.hidden) {
      const resuming = hasCamera() ? video.play() : openCamera();
      await resuming.catch(() => null);
    }
    await renewWakeLock();
    if (sender.battery) showBattery(sender.battery);
    await pause(CHECK_CAMERA_EVERY);
  }
}

// Sending.

async function waitForAPicture() {
  let waited = 0;
  while (!sender.waiting.length && waited < LONGEST_SILENCE) {
    await pause(CHECK_QUEUE_EVERY);
    waited += CHECK_QUEUE_EVERY;
  }
}

function stateAfter(reply) {
  if (!isFilming()) return "paused";
  const [oldest] = sender.waiting;
  if (oldest && sender.now() - oldest.taken > FAR_BEHIND) return "catching-up";
  return reply.match ? "watching" : "waiting";
}

function stateWhileOffline() {
  if (sender.isFull) return "full";
  const isBeingAdvised = !byId("unreachable").hidden;
  return isBeingAdvised && sender.waiting.length ? "unreachable" : "offline";
}

// A refusal ends the run. After any other error, the caller tries again.
async function recoverFrom(error) {
  if (error instanceof Refusal) {
    stopRun(error.message);
    return;
  }
  showState(stateWhileOffline());
  await pause(RETRY_WHEN_OFFLINE);
}

async function keepSending(run) {
  while (run === currentRun) {
    await waitForAPicture();
    try {
      const reply = await sender.send();
      if (run !== currentRun) return;
      wantsFullRate = reply.wanted;
      coverPicture(reply.covered);
      showState(stateAfter(reply));
      showAdvice(reply.advice);
      if (!reply.taken) await pause(RETRY_WHEN_BUSY);
    } catch (error) {
      await recoverFrom(error);
    }
  }
}

// Starting and stopping.

function stopRun(why) {
  currentRun++;
  track()?.stop();
  allowSleep();
  delete sessionStorage.filming;
  const hadFocus = byId("stop").matches(":focus");
  video.hidden = true;
  byId("stop").hidden = true;
  byId("start").hidden = false;
  if (hadFocus) byId("start").focus();
  byId("advice").replaceChildren();
  coverPicture(false);
  showState("stopped", why);
}

async function startRun() {
  byId("start").hidden = true;
  stayAwake(); // first, while the tap still counts
  try {
    await openCamera();
  } catch {
    stopRun(wordsFor("refused"));
    return;
  }
  // eslint-disable-next-line browsers/scripts -- an iPhone's battery is simply not shown
  sender.battery = await navigator.getBattery?.().catch(() => null);
  currentRun++;
  const run = currentRun;
  byId("stop").hidden = false;
  while (run === currentRun) {
    try {
      await sender.start();
      sessionStorage.filming = "yes";
      keepFilming(run);
      keepCameraOpen(run);
      keepSending(run);
      return;
    } catch (error) {
      await recoverFrom(error);
    }
  }
}

byId("start").addEventListener("click", startRun);
byId("stop").addEventListener("click", () => stopRun());
if (sessionStorage.filming) startRun(); // a phone may reload a page that it has put to sleep
