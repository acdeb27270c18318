// Steps a clip frame by frame, and shows where it is beside the moment in question.
// It also makes a printout's Print button work.
"use strict";

const LAST_FRAME_LASTS = 0.02; // seconds
const PLAY_SIGN = "▶\ufe0e"; // the second character keeps it from being drawn as an emoji
const PAUSE_SIGN = "❙❙";

function asClock(seconds) {
  const minutes = Math.floor(seconds / 60);
  const rest = (seconds % 60).toFixed(2).padStart(5, "0");
  return `${minutes}:${rest}`;
}

function asOffset(seconds) {
  const sign = seconds < 0 ? "−" : "+";
  return `${sign}${Math.abs(seconds).toFixed(2)} s`;
}

async function setUpClip(clip) {
  const video = clip.querySelector("video");
  const readout = clip.querySelector("output");
  const answer = await fetch(clip.dataset.frames).catch(() => null);
  if (!answer?.ok) {
    readout.value = clip.dataset.nothing;
    clip.replaceChildren(readout);
    return;
  }
  // `start` is a time in the match, and `frames` are the times of the frames within the clip.
  const { start, frames, video: address } = await answer.json();
  video.src = address; // it names the very bytes that have these frames, though more is recorded
  clip.dataset.start = start;

  function currentFrame() {
    const begun = frames.filter((time) => time <= video.currentTime);
    return Math.max(0, begun.length - 1);
  }

  function stepBy(count) {
    video.pause();
    const frame = Math.min(Math.max(currentFrame() + count, 0), frames.length - 1);
    const ends = frames[frame + 1] ?? frames[frame] + LAST_FRAME_LASTS;
    // Frames may come unevenly, and a browser may round their times, so aim between two.
    video.currentTime = (frames[frame] + ends) / 2;
  }

  function pauseOrPlay() {
    if (video.paused) video.play();
    else video.pause();
  }

  function enlargeOrShrink() {
    const isEnlarged = clip.closest(".exhibit").classList.toggle("enlarged");
    video.muted = !isEnlarged;
    clip.scrollIntoView({ block: "center" });
  }

  function showPosition() {
    const now = start + frames[currentFrame()];
    const offset = now - clip.dataset.at; // not a number if no moment is in question
    readout.value = Number.isNaN(offset) ? asClock(now) : `${asClock(now)} (${asOffset(offset)})`;
    clip.querySelector("[data-pause]").textContent = video.paused ? PLAY_SIGN : PAUSE_SIGN;
  }

  for (const kind of ["timeupdate", "seeked", "pause", "play"]) {
    video.addEventListener(kind, showPosition);
  }
  clip.addEventListener("click", ({ target }) => {
    if (target.dataset.step) stepBy(Number(target.dataset.step));
    else if ("pause" in target.dataset) pauseOrPlay();
    else if ("enlarge" in target.dataset) enlargeOrShrink();
  });
  showPosition();
}

document.querySelectorAll(".clip").forEach(setUpClip);
document.querySelector("[data-print]")?.addEventListener("click", () => print());
