// What MDN's browser-compat-data says about the browsers in .browserslistrc.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

import browserslist from "browserslist";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const NAMES_IN_THE_DATA = { ios_saf: "safari_ios", and_chr: "chrome_android" };

// A version may be a range, such as "15.0-15.1", or an upper bound, such as "≤37".
const numbersIn = (version) => version.match(/(\d+)\.?(\d*)/).slice(1).map(Number);

function isAtLeast(version, other) {
  const [[major, minor], [otherMajor, otherMinor]] = [version, other].map(numbersIn);
  return major === otherMajor ? minor >= otherMinor : major > otherMajor;
}

const BROWSERS = browserslist(null, { path: fileURLToPath(import.meta.url) }).map((browser) => {
  const [name, version] = browser.split(" ");
  return { id: NAMES_IN_THE_DATA[name] ?? name, version: version.split("-")[0] };
});

// Support that is partial, prefixed or behind a flag does not count.
function covers(statement, version) {
  const { version_added: added, version_removed: removed } = statement;
  const isQualified = ["partial_implementation", "prefix", "alternative_name", "flags"].some((key) => statement[key]);
  if (isQualified || !added || added === "preview") return false;
  return isAtLeast(version, added) && !(removed && removed !== "preview" && isAtLeast(version, removed));
}

// The part of the data at a path such as "api.AbortSignal.timeout_static", if there is one.
export function partAt(path) {
  return path.split(".").reduce((part, key) => (part && Object.hasOwn(part, key) ? part[key] : undefined), data);
}

export const isKnown = (path) => Boolean(partAt(path)?.__compat);

export function browsersWithout(path) {
  const { support } = partAt(path).__compat;
  const lacks = ({ id, version }) => ![support[id]].flat().some((statement) => covers(statement, version));
  return BROWSERS.filter(lacks).map(({ id, version }) => `${data.browsers[id].name} ${version}`);
}

// By its last name, the path of each feature that lies within `depth` steps below the given parts.
export function pathsByName(parts, depth) {
  const found = new Map();
  function addBelow(path, stepsLeft) {
    if (!stepsLeft) return;
    for (const name of Object.keys(partAt(path)).filter((key) => key !== "__compat")) {
      found.set(name, [...(found.get(name) ?? []), `${path}.${name}`]);
      addBelow(`${path}.${name}`, stepsLeft - 1);
    }
  }
  for (const part of parts) addBelow(part, depth);
  return found;
}

// Returns the function with which a rule reports. `paths` are the features that `written` may be,
// and it is at fault only if each of them is missing from one of the browsers.
export function checkerFor(context) {
  const [{ harmless = [] } = {}] = context.options;
  return (loc, written, paths = []) => {
    const known = paths.filter(isKnown);
    const isHarmless = (path) => harmless.some((one) => `${path}.`.startsWith(`${one}.`));
    const isUsable = (path) => isHarmless(path) || !browsersWithout(path).length;
    if (!known.length || known.some(isUsable)) return;
    const browsers = browsersWithout(known[0]).join(" and ");
    context.report({ loc, message: `${written} is missing from ${browsers} (${known[0]})` });
  };
}

// Every rule takes a list of the features that may be missing with no harm done.
export const RULE_META = {
  type: "problem",
  schema: [{ type: "object", properties: { harmless: { type: "array" } }, additionalProperties: false }],
};
