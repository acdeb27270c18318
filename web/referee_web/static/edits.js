// Remembers what a person has typed or chosen in each form, so that no refresh undoes it.
"use strict";

const NOT_KEPT = ["hidden", "password", "file", "submit", "button"];
const SAYS_ONLY_WHEN = ["seen", "entry"]; // hidden fields that differ each time a page is drawn
const EDITS_KEY = `edits ${location.pathname}${location.search}`;

// By form, and then by the key of a field: its value, or whether its box is ticked.
const editsByForm = new WeakMap();

const editsOf = (form) => editsByForm.get(form) ?? new Map();
const isEdited = (form) => editsOf(form).size > 0;

function fieldsOf(form) {
  const isKept = (field) => field.matches("input, select, textarea") && field.name;
  return [...form.elements].filter((field) => isKept(field) && !NOT_KEPT.includes(field.type));
}

// Radio buttons of one name share a key. Two boxes may have the same name and value.
function keyOfField(field) {
  if (field.type !== "checkbox") return field.name;
  const isAlike = (other) => other.name === field.name && other.value === field.value;
  return [field.name, field.value, fieldsOf(field.form).filter(isAlike).indexOf(field)].join();
}

function noteEdit(field) {
  const { form } = field;
  if (!form || !fieldsOf(form).includes(field)) return;
  const isCleared = field.type === "radio" && !field.checked;
  const value = field.type === "checkbox" ? field.checked : isCleared ? null : field.value;
  editsByForm.set(form, editsOf(form).set(keyOfField(field), value));
  storeEdits();
}

// Each field gets what a person gave it, or else what the server drew it with.
function showEdits(form) {
  const edits = editsOf(form);
  for (const field of fieldsOf(form)) {
    const edit = edits.get(keyOfField(field));
    if (field.type === "checkbox") {
      field.checked = edit ?? field.defaultChecked;
    } else if (field.type === "radio") {
      field.checked = edit === undefined ? field.defaultChecked : edit === field.value;
    } else if (field.tagName === "SELECT") {
      const options = [...field.options];
      const usual = options.find((option) => option.defaultSelected) ?? options[0];
      field.value = (options.find((option) => option.value === edit) ?? usual)?.value;
    } else if (field.value !== (edit ?? field.defaultValue)) {
      field.value = edit ?? field.defaultValue; // only then, as it moves the caret
    }
  }
}

function setEdits(form, edits) {
  editsByForm.set(form, new Map(edits));
  showEdits(form);
  storeEdits();
  form.dispatchEvent(new Event("change", { bubbles: true }));
}

// Opens every fold that an element is in.
function uncover(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) {
    fold.open = true;
  }
}

// By this a form is known again after a reload. One for another deal is another form.
function signatureOf(form) {
  const isPartOfIt = (field) => field.type === "hidden" && !SAYS_ONLY_WHEN.includes(field.name);
  const hidden = [...form.elements].filter(isPartOfIt).map((field) => field.value);
  const names = new Set([...form.elements].map((field) => field.name));
  return [form.getAttribute("action"), ...hidden, ...names].join();
}

function storeEdits() {
  const edited = [...document.forms].filter(isEdited);
  const stored = edited.map((form) => [signatureOf(form), [...editsOf(form)]]);
  sessionStorage.setItem(EDITS_KEY, JSON.stringify(stored));
}

// Only after a reload or going back. Whoever follows a link expects a fresh form.
function recallEdits() {
  const { navigation } = performance; // iOS 15.0 has no PerformanceNavigationTiming
  if (navigation.type === navigation.TYPE_NAVIGATE) return storeEdits();
  const stored = new Map(JSON.parse(sessionStorage.getItem(EDITS_KEY)) ?? []);
  for (const form of document.forms) {
    const edits = stored.get(signatureOf(form));
    if (!edits) continue;
    setEdits(form, edits);
    const wasEdited = (field) => editsOf(form).has(keyOfField(field));
    fieldsOf(form).filter(wasEdited).forEach(uncover);
  }
}

document.addEventListener("input", ({ target }) => noteEdit(target));
addEventListener("DOMContentLoaded", recallEdits);
