// The form: what it offers for a model, and the request that it spells.

import { $, counted, element } from "./dom.js";

const FIELDS = ["text", "domain", "expected", "n-best", "time", "offset"];
const ENTRIES = { lists: "list", descriptions: "description" }; // container -> template

const split = (text, separator) => text.split(separator).map((part) => part.trim()).filter(Boolean);
const selected = (select) => [...select.selectedOptions].map((option) => option.value).filter(Boolean);
const inputs = (entry) => [...entry.querySelectorAll("[name]")];

/** Make these the options of a select, less its blank first one. Whatever is selected stays. */
function offer(select, names, kept = selected(select)) {
  const blank = [...select.options].filter((option) => !option.value);
  const all = [...new Set([...names, ...kept])].sort();
  if (String(all) !== String([...select.options].map(({ value }) => value).filter(Boolean))) {
    select.replaceChildren(...blank, ...all.map((name) => new Option(name, name)));
  }
  for (const option of select.options) {
    option.selected = option.value ? kept.includes(option.value) : kept.length === 0;
  }
}

function readEntries(container) {
  const read = (input) => [input.name, input.type === "checkbox" ? input.checked : input.value];
  return [...$(container).children].map((entry) => Object.fromEntries(inputs(entry).map(read)));
}

export function addEntry(container, values = {}) {
  const entry = $(ENTRIES[container]).content.firstElementChild.cloneNode(true);
  for (const input of inputs(entry).filter(({ name }) => values[name])) {
    if (input.type === "checkbox") input.checked = true;
    else if (input.matches("select")) offer(input, [], [values[input.name]]);
    else input.value = values[input.name];
  }
  $(container).append(entry);
  return entry;
}

/** Everything that has been typed or chosen, as JSON values. */
export function readForm() {
  return {
    ...Object.fromEntries(FIELDS.map((id) => [id, $(id).value])),
    ...Object.fromEntries(Object.keys(ENTRIES).map((id) => [id, readEntries(id)])),
    alsoExpected: selected($("also-expected")),
    isOpen: $("options").open,
  };
}

export function fillForm(form) {
  for (const id of FIELDS) {
    if ($(id).matches("select")) offer($(id), [], form[id] ? [form[id]] : []);
    else $(id).value = form[id];
  }
  for (const id of Object.keys(ENTRIES)) form[id].forEach((values) => addEntry(id, values));
  offer($("also-expected"), [], form.alsoExpected);
  $("options").open = form.isOpen;
}

export function showModel(name, schema) {
  const domains = Object.keys(schema.domains);
  const counts = { slot: schema.slots, intent: schema.intents, domain: domains };
  const parts = Object.entries(counts).map(([noun, names]) => counted(names.length, noun));
  $("model").textContent = `${name}: ${parts.join(", ")}`;
  offer($("domain"), domains, selected($("domain")).filter((one) => domains.includes(one)));
  const example = (text) => element("button", { type: "button", dir: "auto" }, text);
  $("examples").replaceChildren(...schema.examples.map(example));
  $("add-description").hidden = $("descriptions").hidden = !schema.can_describe;
  $("cannot-describe").hidden = schema.can_describe;
}

function describedSlots(schema) {
  const entries = schema.can_describe ? readEntries("descriptions") : [];
  const describe = ({ slot, description, examples }) => [
    slot.trim(),
    {
      ...(description.trim() && { description: description.trim() }),
      ...(examples.trim() && { examples: split(examples, ",") }),
    },
  ];
  return Object.fromEntries(entries.map(describe).filter(([slot]) => slot));
}

/** The names that a request may hold. An alias has a meaning only in its own domain. */
function slotNames(schema) {
  const roles = Object.entries(schema.roles).flatMap(([slot, own]) => own.map((role) => `${slot}:${role}`));
  const aliases = Object.keys(schema.domains[$("domain").value]?.aliases ?? {});
  return [...schema.slots, ...roles, ...aliases, ...Object.keys(describedSlots(schema))];
}

export function offerSlots(schema) {
  const names = slotNames(schema);
  const ofDomain = schema.domains[$("domain").value]?.slots;
  const askable = ofDomain ? [...ofDomain, ...Object.keys(describedSlots(schema))] : names;
  offer($("expected"), askable);
  offer($("also-expected"), askable);
  for (const select of $("lists").querySelectorAll("select")) offer(select, names);
}

/** Each line is a value, or `value = spelling, spelling`. */
function parseValues(lines) {
  const pairs = lines.map((line) => {
    const [value, ...spellings] = line.split("=");
    return [value.trim(), split(spellings.join("="), ",")];
  });
  const hasSpellings = pairs.some(([, spellings]) => spellings.length);
  return hasSpellings ? Object.fromEntries(pairs) : pairs.map(([value]) => value);
}

/** The body for /parse. A name that means nothing in this domain is left out, but not forgotten. */
export function formQuery(schema) {
  const form = readForm();
  const names = slotNames(schema);
  const lists = form.lists.filter(({ slot }) => names.includes(slot));
  const lines = new Map();
  for (const { slot, values } of lists.filter(({ values }) => values.trim())) {
    lines.set(slot, [...(lines.get(slot) ?? []), ...split(values, "\n")]);
  }
  const offset = $("offset").validity.valid ? form.offset : "";
  const fields = {
    domain: form.domain,
    expected: [...new Set([form.expected, ...form.alsoExpected])].filter((one) => names.includes(one)),
    values: Object.fromEntries([...lines].map(([slot, own]) => [slot, parseValues(own)])),
    closed: [...new Set(lists.filter(({ closed }) => closed).map(({ slot }) => slot))],
    described: describedSlots(schema),
    reference_time: form.time && form.time + offset,
  };
  const given = Object.entries(fields).filter(([, value]) => Object.keys(value).length);
  const tucked = given.map(([key]) => key).filter((key) => !["domain", "expected"].includes(key));
  if (form.alsoExpected.length) tucked.unshift("expected");
  $("options-set").textContent = tucked.length ? `in use: ${tucked.join(", ")}` : "";
  return { text: form.text, ...Object.fromEntries(given), n_best: Number(form["n-best"]) || 1 };
}
