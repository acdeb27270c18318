// Steps a clip frame by frame, and shows where it is beside the moment in question.
"use strict";

async function setUp(box) {
  const video = box.querySelector("video");
  const readout = box.querySelector("output");
  const answer = await fetch(box.dataset.frames).catch(() => null);
  if (!answer?.ok) {
    box.replaceChildren(Object.assign(readout, { value: box.dataset.nothing }));
    return;
  }
  const { start, frames } = await answer.json();
  box.dataset.start = start;
  // Frames may come unevenly, and a browser may round their times, so aim between two.
  const middle = (n) => (frames[n] + (frames[n + 1] ?? frames[n] + 0.02)) / 2;
  const current = () => Math.max(0, frames.findLastIndex((time) => time <= video.currentTime));

  const tell = () => {
    const now = start + frames[current()];
    const off = now - box.dataset.at;
    const clock = `${Math.floor(now / 60)}:${(now % 60).toFixed(2).padStart(5, "0")}`;
    readout.value = Number.isNaN(off) ? clock : `${clock} (${off < 0 ? "−" : "+"}${Math.abs(off).toFixed(2)} s)`;
    box.querySelector("[data-pause]").textContent = video.paused ? "▶\ufe0e" : "❙❙";
  };
  for (const kind of ["timeupdate", "seeked", "pause", "play"]) video.addEventListener(kind, tell);

  box.addEventListener("click", ({ target: { dataset } }) => {
    if (dataset.step) {
      video.pause();
      video.currentTime = middle(Math.min(Math.max(current() + Number(dataset.step), 0), frames.length - 1));
    } else if ("pause" in dataset) {
      video.paused ? video.play() : video.pause();
    } else if ("enlarge" in dataset) {
      video.muted = !box.closest(".exhibit").classList.toggle("enlarged");
      box.scrollIntoView({ block: "center" });
    }
  });
  tell();
}

document.querySelectorAll(".clip").forEach(setUp);
document.querySelector("[data-print]")?.addEventListener("click", () => print());
