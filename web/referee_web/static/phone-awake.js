// Keeps the screen of a phone that films from locking, and says so when it cannot.
"use strict";

const sleepWarning = document.getElementById("may-sleep");
const stayAwakeButton = document.getElementById("stay-awake");
// eslint-disable-next-line browsers/scripts -- iOS 15 has none, and is told to set Auto-Lock
const wakeLocks = navigator.wakeLock;
let wakeLock = null;
let mustStayAwake = false;

const holdsWakeLock = () => wakeLock?.released === false;

// A browser may take the lock back at any time, and Safari gives it only during a tap.
async function renewWakeLock() {
  if (!mustStayAwake || holdsWakeLock() || document.hidden) return;
  const granted = await wakeLocks?.request("screen").catch(() => null);
  if (mustStayAwake && !holdsWakeLock()) wakeLock = granted;
  else granted?.release(); // filming stopped meanwhile, or another request was answered first
  sleepWarning.hidden = holdsWakeLock() || !mustStayAwake;
}

function stayAwake() {
  mustStayAwake = true;
  renewWakeLock();
}

function allowSleep() {
  mustStayAwake = false;
  wakeLock?.release();
  sleepWarning.hidden = true;
}

stayAwakeButton.hidden = !wakeLocks;
stayAwakeButton.addEventListener("click", renewWakeLock);
