// Has a file checked as soon as it is chosen, and then shows how much of it has been sent.
"use strict";

const ENOUGH_TO_CHECK = 1024; // bytes, from the start of the file

const form = document.getElementById("upload");
const problem = document.getElementById("problem");
const progress = form.querySelector("progress");
const button = form.querySelector("button.main");
const chooser = form.querySelector("[type=file]");

// `html` is the page that the server answered with, if it answered.
function showProblem(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  problem.textContent = page.getElementById("problem")?.textContent || problem.dataset.unsent;
  problem.hidden = false;
}

function showSending(isSending) {
  progress.hidden = !isSending;
  button.disabled = isSending;
}

chooser.addEventListener("change", async () => {
  const [file] = chooser.files;
  problem.hidden = true;
  if (!file) return;
  const query = new URLSearchParams({ name: file.name, size: file.size });
  const body = file.slice(0, ENOUGH_TO_CHECK);
  const address = `${form.dataset.check}?${query}`;
  const answer = await fetch(address, { method: "POST", body }).catch(() => null);
  showWhatToCheck(!answer);
  if (!answer) return;
  if (answer.ok) {
    const { video: isVideo } = await answer.json();
    document.getElementById("for-video").hidden = !isVideo;
  } else {
    showProblem(await answer.text());
    chooser.value = "";
  }
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const request = new XMLHttpRequest(); // fetch cannot tell how much has gone
  request.upload.addEventListener("progress", ({ loaded, total }) => {
    progress.value = loaded / total;
  });
  request.addEventListener("loadend", () => {
    if (request.status === 200) {
      location.assign(request.responseURL);
    } else {
      showProblem(request.responseText);
      showWhatToCheck(request.status === 0);
      showSending(false);
    }
  });
  problem.hidden = true;
  showSending(true);
  request.open("POST", form.action);
  request.send(new FormData(form));
});
