// Has a file checked as soon as it is chosen, and then shows how much of it has been sent.
"use strict";

const form = document.getElementById("upload");
const problem = document.getElementById("problem");
const progress = form.querySelector("progress");
const button = form.querySelector("button.main");
const chooser = form.querySelector("[type=file]");

function complain(page) {
  const found = new DOMParser().parseFromString(page, "text/html").getElementById("problem");
  problem.textContent = found?.textContent || problem.dataset.unsent;
  problem.hidden = false;
}

chooser.addEventListener("change", async () => {
  const [file] = chooser.files;
  problem.hidden = true;
  if (!file) return;
  const about = new URLSearchParams({ name: file.name, size: file.size });
  const answer = await fetch(`${form.dataset.check}?${about}`, { method: "POST", body: file.slice(0, 1024) });
  if (answer.ok) {
    document.getElementById("for-video").hidden = !(await answer.json()).video;
  } else {
    complain(await answer.text());
    chooser.value = "";
  }
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const sending = new XMLHttpRequest(); // fetch cannot tell how much has gone
  sending.upload.addEventListener("progress", ({ loaded, total }) => (progress.value = loaded / total));
  sending.addEventListener("loadend", () => {
    if (sending.status === 200) return location.assign(sending.responseURL);
    complain(sending.responseText);
    [progress.hidden, button.disabled] = [true, false];
  });
  [problem.hidden, progress.hidden, button.disabled] = [true, false, true];
  sending.open("POST", form.action);
  sending.send(new FormData(form));
});
