// Changes a part of the page to match what the server has drawn. Only what the server changed is
// touched, so the focus, an open fold and a finger that is on a button all stay where they are.
"use strict";

// For each node that the server drew, how it last drew it. Any other was made by a script.
const asDrawn = new WeakMap();

function rememberAsDrawn(node, drawn) {
  asDrawn.set(node, drawn);
  drawn.childNodes.forEach((child, place) => rememberAsDrawn(node.childNodes[place], child));
}

// Two nodes with one key are the same thing. A button never turns into one that does another.
function keyOf(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return "text";
  const own = (name) => node.getAttribute(name);
  const parts = [node.tagName, node.id, own("data-key"), own("data-card"), own("name"), own("src")];
  if (node.matches("button:not([data-current]), option, [type=radio], [type=checkbox]")) {
    parts.push(own("value"));
  } else if (node.matches("details:not([data-key])")) {
    parts.push(node.querySelector("summary").textContent);
  } else if (node.matches("form:not([data-key], [id])")) {
    const lasting = node.querySelectorAll("[type=hidden]:not([name=seen], [name=entry])");
    parts.push(...[...lasting].map((field) => field.value));
  }
  return parts.join();
}

// What is sent with a form says what its person was looking at when they began to fill it in.
function keepsItsValue(node, name) {
  return name === "value" && node.type === "hidden" && node.form && isEdited(node.form);
}

function patchAttributes(node, before, fresh) {
  for (const name of new Set([...before.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === before.getAttribute(name) || keepsItsValue(node, name)) continue;
    if (value === null) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
}

function patchChildren(node, fresh) {
  const unused = new Map();
  for (const child of [...node.children].filter((one) => asDrawn.has(one))) {
    const key = keyOf(asDrawn.get(child));
    unused.set(key, [...(unused.get(key) ?? []), child]);
  }
  const wanted = [...fresh.childNodes].map((child) => {
    const same = unused.get(keyOf(child))?.shift();
    if (same) return patch(same, child);
    const copy = document.importNode(child, true);
    rememberAsDrawn(copy, child);
    return copy;
  });
  for (const child of [...node.childNodes]) {
    if (asDrawn.has(child) && !wanted.includes(child)) child.remove();
  }
  let next = node.firstChild;
  for (const child of wanted) {
    while (next && !asDrawn.has(next)) next = next.nextSibling;
    if (child === next) next = next.nextSibling;
    else node.insertBefore(child, next);
  }
}

function patch(node, fresh) {
  const before = asDrawn.get(node);
  if (before.isEqualNode(fresh)) return node;
  patchAttributes(node, before, fresh);
  patchChildren(node, fresh);
  asDrawn.set(node, fresh);
  return node;
}

// Gives a form's hidden fields the values that the server last drew them with.
function catchUp(form) {
  for (const field of form.querySelectorAll("[type=hidden]")) {
    if (asDrawn.has(field)) field.value = asDrawn.get(field).value;
  }
}
