// Speaks each result and chimes for each question, with the voices that are on this device.
"use strict";

const speaker = document.getElementById("speak");
const heard = new Set();
let bell = null;

function chime() {
  [880, 1175].forEach((frequency, n) => {
    const [note, loudness, at] = [new OscillatorNode(bell, { frequency }), new GainNode(bell), bell.currentTime + n / 5];
    loudness.gain.setValueAtTime(0.3, at).exponentialRampToValueAtTime(0.001, at + 0.8);
    note.connect(loudness).connect(bell.destination);
    note.start(at);
    note.stop(at + 0.8);
  });
}

function speak(words) {
  // Some browsers' other voices send the words away to be spoken.
  const language = document.documentElement.lang;
  const voice = speechSynthesis.getVoices().find((one) => one.localService && one.lang.startsWith(language));
  document.getElementById("voiceless").hidden = Boolean(voice);
  if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang }));
}

function news(selector, wordsOf) {
  const fresh = [...document.querySelectorAll(selector)].map(wordsOf).filter((words) => !heard.has(words));
  fresh.forEach((words) => heard.add(words));
  return speaker.ariaPressed === "true" ? fresh : [];
}

function listen() {
  if (news("#deals .question", (asked) => `${asked.dataset.deal} ${asked.textContent}`).length) chime();
  news("#result", (result) => result.textContent.trim()).filter(Boolean).forEach(speak);
}

speaker.addEventListener("click", () => {
  speaker.ariaPressed = speaker.ariaPressed !== "true";
  bell ??= new AudioContext(); // which a browser allows only after a tap
  if (speaker.ariaPressed === "true") speak(document.getElementById("result").textContent.trim() || speaker.textContent);
  else speechSynthesis.cancel();
});
window.speechSynthesis?.getVoices(); // they load on first asking
new MutationObserver(listen).observe(document.querySelector("main"), { childList: true, subtree: true });
listen();
