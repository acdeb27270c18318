// Speaks each result and chimes for each question, with the voices that are on this device.
"use strict";

const CHIME_NOTES = [880, 1175]; // hertz
const BETWEEN_NOTES = 0.2; // seconds
const NOTE_LASTS = 0.8; // seconds
const FIRST_GAIN = 0.3;
const LAST_GAIN = 0.001;

const soundButton = document.getElementById("speak");
const alreadyShown = new Set();
let audio = null;

const soundIsOn = () => soundButton.ariaPressed === "true";
const latestResult = () => document.getElementById("result").textContent.trim();

function playNote(frequency, start) {
  const note = new OscillatorNode(audio, { frequency });
  const loudness = new GainNode(audio);
  loudness.gain.setValueAtTime(FIRST_GAIN, start);
  loudness.gain.exponentialRampToValueAtTime(LAST_GAIN, start + NOTE_LASTS);
  note.connect(loudness).connect(audio.destination);
  note.start(start);
  note.stop(start + NOTE_LASTS);
}

function chime() {
  for (const [place, frequency] of CHIME_NOTES.entries()) {
    playNote(frequency, audio.currentTime + place * BETWEEN_NOTES);
  }
}

function speak(words) {
  const language = document.documentElement.lang;
  // Some browsers' other voices send the words away to be spoken.
  const localVoices = speechSynthesis.getVoices().filter((voice) => voice.localService);
  const voice = localVoices.find(({ lang }) => lang.startsWith(language));
  document.getElementById("voiceless").hidden = Boolean(voice);
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  speechSynthesis.speak(utterance);
}

// What is shown while the sound is off is remembered too, so that it is not announced later.
function announceChanges() {
  const questions = [...document.querySelectorAll("#deals .question")].map(
    (question) => `${question.dataset.deal} ${question.textContent}`,
  );
  const result = latestResult();
  const hasNewQuestion = questions.some((question) => !alreadyShown.has(question));
  const hasNewResult = result && !alreadyShown.has(result);
  for (const words of [...questions, result]) alreadyShown.add(words);
  if (!soundIsOn()) return;
  if (hasNewQuestion) chime();
  if (hasNewResult) speak(result);
}

soundButton.addEventListener("click", () => {
  soundButton.ariaPressed = !soundIsOn();
  audio ??= new AudioContext(); // which a browser allows only after a tap
  if (soundIsOn()) speak(latestResult() || soundButton.textContent);
  else speechSynthesis.cancel();
});
window.speechSynthesis?.getVoices(); // they load on first asking
new MutationObserver(announceChanges).observe(document.querySelector("main"), {
  childList: true,
  subtree: true,
});
announceChanges();
