// Everything that a user or a model wrote reaches the page as a text node, never as markup.

const $ = (id) => document.getElementById(id);
const KEYS = { p: "permit", f: "forbid", r: "require" };
const N_BEST = 5;

const choices = new Map(); // row name -> "permit", "forbid" or "require"
let schema = null;
let shown = null; // the lattice on the page, and the rows that are permitted without any choice
let current = null; // the one row that Tab stops at
let latest = 0;

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const rowName = ({ slot, role }) => (role ? `${slot}:${role}` : slot);
const percent = (p) => (p < 0.0005 ? "<0.1%" : `${(100 * p).toFixed(1)}%`);
const score = (p) => element("span", { className: "score" }, percent(p));
const scored = (parts, p) =>
  element("li", { className: "scored" }, element("span", {}, ...parts), score(p));
const marked = (slot) =>
  element("mark", {}, element("bdi", {}, slot.text), element("small", {}, rowName(slot)));

async function call(path, body) {
  const token = $("token").value.trim();
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: body && JSON.stringify(body),
  });
  const reply = await response.json();
  if (response.status === 401) {
    $("login").hidden = false;
    $("token").focus();
    throw new Error(token ? "That token is wrong." : "This server needs its token.");
  }
  if (!response.ok) throw new Error(reply.detail);
  return reply;
}

/** The query that applies the user's choices to the rows that would be permitted without them. */
function withChoices(query, usual) {
  const chosen = (choice) => [...choices.keys()].filter((name) => choices.get(name) === choice);
  const allowed = (name) => choices.get(name) !== "forbid";
  const permitted = new Set([...usual, ...chosen("permit"), ...chosen("require")].filter(allowed));
  const ofDomain = (query.domain ? schema.domains[query.domain].required : []).filter((slot) =>
    [...permitted].some((name) => name === slot || name.startsWith(`${slot}:`)),
  );
  const required = new Set([...ofDomain, ...chosen("require")]);
  const hasRules = required.size > 0 || query.domain;
  return { ...query, permitted: [...permitted], ...(hasRules && { required: [...required] }) };
}

async function decode() {
  const turn = ++latest;
  $("output").ariaBusy = "true";
  $("reset").disabled = choices.size === 0;
  let problem = "";
  try {
    if (!schema) await loadSchema();
    let query = { text: $("text").value, n_best: N_BEST };
    if ($("domain").value) query.domain = $("domain").value;
    if ($("expected").value) query.expected = [$("expected").value];
    let reply = await call("explain", query);
    const usual = new Set(reply.lattice.rows.filter((row) => row.permitted).map(rowName));
    if (choices.size) {
      query = withChoices(query, usual);
      reply = await call("explain", query);
    }
    if (turn !== latest) return;
    shown = { lattice: reply.lattice, usual };
    showFindings(reply, query);
  } catch (error) {
    if (turn !== latest) return;
    problem = error.message;
  }
  showLattice();
  $("error").textContent = problem;
  $("output").classList.toggle("stale", problem !== "");
  $("output").ariaBusy = "false";
}

async function loadSchema() {
  const [health, loaded] = await Promise.all([call("health"), call("schema")]);
  schema = loaded;
  const domains = Object.keys(schema.domains).sort();
  const counts = `${schema.slots.length} slots, ${schema.intents.length} intents`;
  $("model").textContent = `${health.model}: ${counts}, ${domains.length} domains`;
  offer($("domain"), domains);
  offerExpected();
  if (!$("login").hidden) $("text").focus();
  $("login").hidden = true;
}

function offer(select, names) {
  const kept = select.value;
  const options = names.map((name) => new Option(name, name, false, name === kept));
  select.replaceChildren(select.options[0], ...options);
  select.value = names.includes(kept) ? kept : "";
}

function offerExpected() {
  const domain = $("domain").value;
  offer($("expected"), [...(domain ? schema.domains[domain] : schema).slots].sort());
}

function showFindings(reply, query) {
  const intent = reply.intent === null ? ["none"] : [reply.intent, score(reply.intent_score)];
  $("intent").replaceChildren(...intent);
  $("slots").replaceChildren(
    ...reply.slots.map((slot) => {
      const value = slot.value === slot.text ? "" : ` = ${JSON.stringify(slot.value)}`;
      return scored([marked(slot), value], slot.score);
    }),
  );
  $("unmet").textContent = reply.unmet.length ? `Rules not met: ${reply.unmet.join(", ")}` : "";
  const predicted = reply.predicted ?? ["no predictor: every slot"];
  $("predicted").replaceChildren(...predicted.map((name) => element("li", {}, name)));
  $("readings").replaceChildren(
    ...reply.readings.slice(1).map(({ slots, score }) => {
      const parts = slots.flatMap((slot) => [marked(slot), " "]);
      return scored(parts.length ? parts : ["no slots"], score);
    }),
  );
  $("request").textContent = JSON.stringify(query).replaceAll('","', '", "');
}

/** Rows in play come first, so that the path stays in view however many slots there are. */
function showLattice() {
  if (!shown) return;
  const { lattice, usual } = shown;
  const { tokens, rows, outside, path } = lattice;
  const wanted = $("filter").value.trim().toLowerCase();
  const inPlay = (row) => usual.has(rowName(row)) || choices.has(rowName(row));
  const onPath = new Set(path.map((number) => rows[number]));
  const rank = (row) => (inPlay(row) ? 0 : 1);
  const listed = rows
    .filter((row) => onPath.has(row) || rowName(row).toLowerCase().includes(wanted))
    .sort((a, b) => rank(a) - rank(b) || rowName(a).localeCompare(rowName(b)));
  if (!listed.some((row) => rowName(row) === current)) current = listed[0] && rowName(listed[0]);

  const { tHead, tBodies: [body] } = $("lattice");
  const focused = body.contains(document.activeElement) && document.activeElement.className;
  const heading = (word) => element("th", { scope: "col", title: word }, element("bdi", {}, word));
  tHead.replaceChildren(element("tr", {}, element("th", { ariaLabel: "Slot" }), ...tokens.map(heading)));
  body.replaceChildren(
    element(
      "tr",
      { className: "outside" },
      element("th", { scope: "row" }, "no slot"),
      ...outside.map((p, t) => cell(t, p, path[t] === null && "O")),
    ),
    ...listed.map((row) => slotRow(row, lattice)),
  );
  if (focused) body.querySelector(`[data-current] .${focused}`)?.focus();
  const permitted = rows.filter((row) => row.permitted).length;
  $("count").textContent = `${permitted} of ${rows.length} rows permitted`;
  drawPath();
}

function slotRow(row, { tokens, rows, path, starts }) {
  const name = rowName(row);
  const tabIndex = name === current ? 0 : -1;
  const button = (className, label, properties) =>
    element("button", { type: "button", className, tabIndex, ...properties }, label);
  const buttons = Object.values(KEYS).map((choice) =>
    button(choice, choice, {
      ariaLabel: `${choice} ${name}`,
      ariaPressed: String(choices.get(name) === choice),
    }),
  );
  const title = `${name} is ${row.permitted ? "permitted" : "pruned"}`;
  const controls = element("div", {}, button("name", name, { title }), ...buttons);
  const line = element("tr", {}, element("th", { scope: "row" }, controls));
  line.dataset.name = name;
  line.toggleAttribute("data-current", name === current);
  line.classList.toggle("pruned", !row.permitted);
  if (row.permitted) {
    const tag = (t) => rows[path[t]] === row && (starts[t] ? "B" : "I");
    line.append(...tokens.map((_, t) => cell(t, row.begin[t] + row.inside[t], tag(t))));
  } else {
    line.append(...tokens.map(() => element("td", {})));
  }
  return line;
}

function cell(token, probability, tag) {
  const node = element("td", { title: percent(probability) });
  node.style.setProperty("--p", probability.toFixed(3));
  if (tag) {
    node.append(element("b", {}, tag));
    node.dataset.token = token;
  } else if (probability >= 0.01) {
    node.append(element("span", {}, `${Math.round(100 * probability)}%`));
  }
  return node;
}

function drawPath() {
  const points = [];
  for (const node of $("lattice").querySelectorAll("[data-token]")) {
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = node;
    points[node.dataset.token] = `${offsetLeft + offsetWidth / 2},${offsetTop + offsetHeight / 2}`;
  }
  $("path").setAttribute("points", points.join(" "));
}

/** A choice that is made twice is undone. */
function choose(line, choice) {
  current = line.dataset.name;
  if (choices.get(current) === choice) choices.delete(current);
  else choices.set(current, choice);
  decode();
}

$("lattice").addEventListener("click", ({ target }) => {
  const line = target.closest("tr[data-name]");
  if (!line || !target.matches("button")) return;
  const opposite = line.classList.contains("pruned") ? "permit" : "forbid";
  const isName = target.className === "name";
  choose(line, isName ? (choices.get(line.dataset.name) ?? opposite) : target.className);
});

$("lattice").addEventListener("keydown", (event) => {
  const { key, target } = event;
  const line = target.closest("tr[data-name]");
  if (!line || event.ctrlKey || event.metaKey || event.altKey) return;
  const lines = [...$("lattice").querySelectorAll("tr[data-name]")];
  const steps = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10, Home: -Infinity, End: Infinity };
  if (key in steps) {
    const place = Math.min(Math.max(lines.indexOf(line) + steps[key], 0), lines.length - 1);
    current = lines[place].dataset.name;
    showLattice();
  } else if (key === "ArrowLeft" || key === "ArrowRight") {
    (key === "ArrowLeft" ? target.previousElementSibling : target.nextElementSibling)?.focus();
  } else if (key.toLowerCase() in KEYS) {
    choose(line, KEYS[key.toLowerCase()]);
  } else {
    return;
  }
  event.preventDefault();
});

for (const form of document.forms) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    decode();
  });
}
$("text").addEventListener("input", decode);
$("expected").addEventListener("change", decode);
$("domain").addEventListener("change", () => {
  choices.clear(); // an alias means nothing outside its domain
  offerExpected();
  decode();
});
$("filter").addEventListener("input", showLattice);
$("reset").addEventListener("click", () => {
  choices.clear();
  $("text").focus();
  decode();
});
new ResizeObserver(drawPath).observe($("drawing"));
decode();
