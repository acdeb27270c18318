// Makes this phone a table's camera: full rate around motion, and a frame a second otherwise.
"use strict";

// In milliseconds.
const FULL_RATE = 75;
const IDLE_RATE = 900;
const AFTER_MOTION = 2500; // the referee needs to see a card lie still
const LONGEST_SIDE = 1920;
const MOVED = 14; // grey levels, in a few cells of a tiny copy

const part = (id) => document.getElementById(id);
const wait = (time) => new Promise((done) => setTimeout(done, time));
const video = document.querySelector("video");
const sender = new Sender(document.querySelector("[data-send]").dataset.send);
const whole = document.createElement("canvas");
const tiny = new OffscreenCanvas(96, 54).getContext("2d", { willReadFrequently: true });
let run = 0; // counts starts and stops, so that the loops of an earlier one end
let wanted = true;
let wakeLock = null;

const track = () => video.srcObject?.getVideoTracks()[0];
const isFilming = () => !document.hidden && track()?.readyState === "live" && !track().muted && !video.paused && video.videoWidth > 0;

function say(state, words = part(`is-${state}`).textContent) {
  if (part("state").textContent !== words) part("state").textContent = words;
  part("state").className = ["watching", "waiting"].includes(state) ? "panel" : "question";
}

// The picture is made invisible, as some phones pause a video that is taken off the page.
function cover(covered) {
  video.classList.toggle("covered", covered);
  part("covered").hidden = !covered;
}

async function openCamera() {
  track()?.stop();
  const wish = { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1080 }, frameRate: { ideal: 15 } };
  video.srcObject = await navigator.mediaDevices.getUserMedia({ video: wish });
  video.hidden = false;
  await video.play();
}

async function stayAwake() {
  if (wakeLock?.released === false || document.hidden) return;
  wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
  part("awake").hidden = Boolean(wakeLock);
}

function hasMoved(before, now) {
  let cells = 0;
  for (let green = 1; green < now.length; green += 4) cells += Math.abs(now[green] - before[green]) > MOVED;
  return cells > 2;
}

async function film(own) {
  let [before, movedAt, keptAt] = [[], 0, 0];
  while (own === run) {
    const began = Date.now();
    if (isFilming()) {
      tiny.drawImage(video, 0, 0, 96, 54);
      const now = tiny.getImageData(0, 0, 96, 54).data;
      if (hasMoved(before, now)) movedAt = began;
      const due = (wanted && began - movedAt < AFTER_MOTION) || began - keptAt > IDLE_RATE;
      if (due) {
        [before, keptAt] = [now, began];
        const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
        [whole.width, whole.height] = [video.videoWidth, video.videoHeight].map((side) => 2 * Math.round((side * scale) / 2));
        whole.getContext("2d").drawImage(video, 0, 0, whole.width, whole.height);
        const taken = sender.now();
        const jpeg = await new Promise((made) => whole.toBlob(made, "image/jpeg", 0.75));
        if (jpeg) sender.keep(taken, jpeg);
      }
    }
    await wait(FULL_RATE - (Date.now() - began));
  }
}

// A call or the lock screen takes the camera and the wake lock, and gives neither back.
async function keepGoing(own) {
  for (; own === run; await wait(1000)) {
    if (!isFilming() && !document.hidden) await (track()?.readyState === "live" ? video.play() : openCamera()).catch(() => null);
    await stayAwake();
    const { level, charging } = sender.battery ?? {};
    if (sender.battery) part("battery").textContent = `${part("is-battery").textContent} ${Math.round(100 * level)}%${charging ? " ⚡" : ""}`;
  }
}

async function keepSending(own) {
  while (own === run) {
    for (let waited = 0; !sender.waiting.length && waited < 1500; waited += 20) await wait(20);
    try {
      const answer = await sender.send();
      if (own !== run) return;
      wanted = answer.wanted;
      cover(answer.covered);
      const late = sender.waiting.length && sender.now() - sender.waiting[0].taken > 3;
      say(!isFilming() ? "paused" : late ? "catching-up" : answer.match ? "watching" : "waiting");
      if (part("advice").textContent !== answer.advice.join("")) {
        part("advice").replaceChildren(...answer.advice.map((words) => Object.assign(document.createElement("p"), { className: "advice", textContent: words })));
      }
      if (!answer.taken) await wait(300);
    } catch (error) {
      if (error instanceof Refusal) return stop(error.message);
      say("offline");
      await wait(1000);
    }
  }
}

function stop(why) {
  run++;
  track()?.stop();
  wakeLock?.release();
  delete sessionStorage.filming;
  const focused = part("stop").matches(":focus");
  [video.hidden, part("stop").hidden, part("start").hidden] = [true, true, false];
  if (focused) part("start").focus();
  part("advice").replaceChildren();
  cover(false);
  say("stopped", why);
}

async function start() {
  part("start").hidden = true;
  try {
    await openCamera();
  } catch {
    return stop(part("is-refused").textContent);
  }
  sender.battery = await navigator.getBattery?.().catch(() => null);
  const own = ++run;
  part("stop").hidden = false;
  while (own === run) {
    try {
      await sender.start();
      sessionStorage.filming = "yes";
      return [film, keepGoing, keepSending].forEach((loop) => loop(own));
    } catch (error) {
      if (error instanceof Refusal) return stop(error.message);
      say("offline");
      await wait(1000);
    }
  }
}

part("start").addEventListener("click", start);
part("stop").addEventListener("click", () => stop());
if (sessionStorage.filming) start(); // a phone may reload a page that it has put to sleep
