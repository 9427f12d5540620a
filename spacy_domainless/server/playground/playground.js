// The page: every change sends the query again, and shows the reply or says why there is none.

import { forbid, hasChoices, readChoices, setChoices, toggle, withChoices } from "./choices.js";
import { $, rowName } from "./dom.js";
import { showFindings } from "./findings.js";
import { addEntry, fillForm, formQuery, offerSlots, readForm, showModel } from "./form.js";
import { drawLattice, rowNames, showLattice, watchLattice } from "./lattice.js";
import { Failure, call, curlLine, setToken } from "./server.js";

const PATIENCE = 400; // milliseconds before the page says that it is waiting
const SAVED = `playground 1 ${location.pathname}`; // in the tab's own storage, which has no token

let schema = null;
let pending = new AbortController();
let shownQuery = ""; // the form's query, as JSON, whose rows are on the page

async function decode() {
  pending.abort();
  const { signal } = (pending = new AbortController());
  save();
  $("output").ariaBusy = "true";
  $("reset").disabled = !hasChoices();
  const timer = setTimeout(() => signal.aborted || showState({ isWaiting: true }), PATIENCE);
  let failure = null;
  try {
    schema ??= await loadSchema(signal);
    await explain(schema, signal);
  } catch (error) {
    failure = error;
  }
  clearTimeout(timer);
  if (signal.aborted) return;
  if (failure && failure.kind !== "refusal") schema = null; // it may come back with another model
  showState({ failure });
  $("output").ariaBusy = "false";
  if (failure && !(failure instanceof Failure)) throw failure;
}

async function loadSchema(signal) {
  const [health, loaded] = await Promise.all([call("health", signal), call("schema", signal)]);
  showModel(health.model, loaded);
  return loaded;
}

/** Ask once with the form alone, to learn which rows are permitted, and again with the choices. */
async function explain(schema, signal) {
  const send = (body) => {
    $("request").textContent = curlLine(body);
    $("copy").textContent = "Copy";
    return call("explain", signal, body);
  };
  offerSlots(schema);
  const query = formQuery(schema);
  let reply = await send(query);
  if (hasChoices()) {
    const rows = new Map(reply.lattice.rows.map((row) => [rowName(row), row.permitted]));
    reply = await send(withChoices(query, rows, schema.domains[query.domain]));
  }
  const isNewQuery = JSON.stringify(query) !== shownQuery;
  shownQuery = JSON.stringify(query);
  const show = () => showFindings(reply, schema);
  if (isNewQuery) {
    $("result").style.minHeight = "";
    show();
  } else {
    keepLatticeStill(show);
  }
  showLattice(reply.lattice, schema.descriptions, isNewQuery);
}

/** On a narrow screen the result is above the lattice, and must not push it as it changes. */
function keepLatticeStill(change) {
  const top = () => $("lattice-card").getBoundingClientRect().top;
  const before = top();
  $("result").style.minHeight = `${$("result").offsetHeight}px`;
  change();
  scrollBy(0, top() - before);
}

function showState({ isWaiting = false, failure = null }) {
  $("output").classList.toggle("stale", isWaiting || failure !== null);
  $("notice").hidden = !isWaiting && !failure;
  $("waiting").textContent = isWaiting ? "Waiting for the server…" : "";
  $("error").textContent = failure?.message ?? "";
  const canRetry = isWaiting || failure?.kind === "outage";
  if (!canRetry && document.activeElement === $("retry")) $("text").focus();
  $("retry").hidden = !canRetry;
  if (failure?.kind === "token") {
    $("login").hidden = false;
  } else if (!isWaiting && failure?.kind !== "outage") {
    if ($("login").contains(document.activeElement)) $("text").focus();
    $("login").hidden = true;
  }
}

/** A browser that is set to keep no site data throws here. The page then forgets on reload. */
function withStorage(use) {
  try {
    use(sessionStorage);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

function save() {
  const state = { form: readForm(), choices: readChoices() };
  withStorage((storage) => storage.setItem(SAVED, JSON.stringify(state)));
}

function restore(storage) {
  const state = JSON.parse(storage.getItem(SAVED));
  if (!state) return;
  fillForm(state.form);
  setChoices(state.choices);
}

function changeChoices(change) {
  change();
  drawLattice();
  decode();
}

async function copyRequest() {
  getSelection().selectAllChildren($("request"));
  if (!navigator.clipboard) return; // only localhost and HTTPS have one; the line is selected
  await navigator.clipboard.writeText($("request").textContent);
  $("copy").textContent = "Copied";
}

for (const form of document.forms) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (form === $("login")) setToken($("token").value);
    decode();
  });
}
$("ask").addEventListener("input", decode);
$("options").addEventListener("toggle", save);
$("options").addEventListener("click", ({ target }) => {
  if (!target.matches(".remove")) return;
  target.closest("fieldset").querySelector(":scope > button").focus();
  target.closest(".entry").remove();
  decode();
});
for (const [button, container] of [["add-list", "lists"], ["add-description", "descriptions"]]) {
  $(button).addEventListener("click", () => {
    addEntry(container).querySelector("[name]").focus();
    decode();
  });
}
$("examples").addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  $("text").value = target.textContent;
  decode();
});
$("forbid-all").addEventListener("click", () => changeChoices(() => forbid(rowNames())));
$("reset").addEventListener("click", () => {
  $("filter").focus();
  changeChoices(() => setChoices());
});
$("retry").addEventListener("click", decode);
$("copy").addEventListener("click", copyRequest);
watchLattice((name, choice) => changeChoices(() => toggle(name, choice)));
withStorage(restore);
decode();
