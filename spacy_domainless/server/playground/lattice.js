// The lattice: a row for each slot, a column for each word, and the best path.

import { CHOICES, accessOf, isChosen } from "./choices.js";
import { $, element, percent, rowName } from "./dom.js";

const ROW_STEPS = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10, Home: -Infinity, End: Infinity };
const SCROLL_STEP = 120; // pixels

const lines = new Map(); // row name -> its <tr>, which is kept so that focus and clicks survive
const outsideLine = element("tr", { className: "outside" }, element("th", { scope: "row" }, "no slot"));
let lattice = null;
let descriptions = new Map(); // of the model's own described slots
let order = []; // the names of the rows, from the top
let current = null; // the one row that Tab stops at

export const rowNames = () => order;

/** A new query puts the rows of its best path first. A choice moves no row from under the pointer. */
export function showLattice(next, described, isNewQuery) {
  lattice = next;
  descriptions = new Map(Object.entries(described));
  const names = rankRows(next).map(rowName);
  const kept = isNewQuery ? [] : order.filter((name) => names.includes(name));
  order = [...new Set([...kept, ...names])];
  if (isNewQuery) $("scroller").scrollTop = 0;
  drawLattice();
}

function rankRows({ rows, path }) {
  const rank = (row, number) => {
    if (path.includes(number)) return path.indexOf(number) - path.length;
    if (row.permitted) return 1 - Math.max(0, ...row.begin.map((p, t) => p + row.inside[t]));
    return accessOf(rowName(row)) ? 2 : 3;
  };
  const ranks = new Map(rows.map((row, number) => [row, rank(row, number)]));
  return [...rows].sort((a, b) => ranks.get(a) - ranks.get(b) || rowName(a).localeCompare(rowName(b)));
}

export function drawLattice() {
  if (!lattice) return;
  const { tokens, rows, outside, path } = lattice;
  const wanted = $("filter").value.trim().toLowerCase();
  const named = new Map(rows.map((row) => [rowName(row), row]));
  const onPath = new Set(path.map((number) => rows[number]));
  const listed = order.filter((name) => onPath.has(named.get(name)) || name.toLowerCase().includes(wanted));
  if (!listed.includes(current)) current = listed[0];

  const { tHead, tBodies: [body] } = $("lattice");
  const heading = (word) => element("th", { scope: "col", title: word }, element("bdi", {}, word));
  tHead.replaceChildren(element("tr", {}, element("th", { scope: "col" }, "Slot"), ...tokens.map(heading)));
  setCells(outsideLine, outside.map((p, t) => cell(t, p, path[t] === null && "O")));
  const shown = [outsideLine, ...listed.map((name) => slotLine(named.get(name)))];
  if (shown.length !== body.rows.length || shown.some((line, i) => line !== body.rows[i])) {
    const focused = body.contains(document.activeElement) ? document.activeElement : null;
    body.replaceChildren(...shown);
    focused?.focus();
  }
  const permitted = rows.filter((row) => row.permitted).length;
  $("count").textContent = `${permitted} of ${rows.length} rows permitted`;
  drawPath();
}

function setCells(line, cells) {
  while (line.cells.length > 1) line.lastChild.remove();
  line.append(...cells);
}

function newLine(name) {
  const button = (choice, properties, ...label) => {
    const node = element("button", { type: "button", className: choice, ...properties }, ...label);
    node.dataset.choice = choice;
    return node;
  };
  const buttons = CHOICES.map((choice) =>
    button(choice, { ariaLabel: `${choice} ${name}`, title: choice }, element("span", {}, choice)),
  );
  const controls = element("div", {}, button("name", {}, name), ...buttons);
  const line = element("tr", {}, element("th", { scope: "row" }, controls));
  line.dataset.name = name;
  return line;
}

function slotLine(row) {
  const { tokens, rows, path, starts } = lattice;
  const name = rowName(row);
  if (!lines.has(name)) lines.set(name, newLine(name));
  const line = lines.get(name);
  const [label, ...buttons] = line.querySelectorAll("button");
  const description = descriptions.has(row.slot) ? ` (${descriptions.get(row.slot)})` : "";
  label.title = `${name}${description} is ${row.permitted ? "permitted" : "pruned"}`;
  for (const button of [label, ...buttons]) button.tabIndex = name === current ? 0 : -1;
  for (const button of buttons) button.ariaPressed = String(isChosen(name, button.dataset.choice));
  line.classList.toggle("pruned", !row.permitted);
  const tag = (t) => rows[path[t]] === row && (starts[t] ? "B" : "I");
  const draw = (_, t) => (row.permitted ? cell(t, row.begin[t] + row.inside[t], tag(t)) : element("td", {}));
  setCells(line, tokens.map(draw));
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

function moveTo(line, button, step) {
  const all = [...$("lattice").querySelectorAll("tr[data-name]")];
  const next = all[Math.min(Math.max(all.indexOf(line) + step, 0), all.length - 1)];
  current = next.dataset.name;
  drawLattice();
  next.querySelector(`.${button.dataset.choice}`).focus();
}

/** Go to the next button of the row. Past its ends, scroll along the query. */
function moveAlong(button, isLeft) {
  const scroller = $("scroller");
  const next = isLeft ? button.previousElementSibling : button.nextElementSibling;
  if (next && !(isLeft && scroller.scrollLeft > 0)) next.focus({ preventScroll: true });
  else scroller.scrollLeft += isLeft ? -SCROLL_STEP : SCROLL_STEP;
}

/** `choose(name, choice)` is called for each click or key that makes a choice. */
export function watchLattice(choose) {
  const chooseOn = (line, choice) => {
    current = line.dataset.name;
    choose(current, choice);
  };
  $("lattice").addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (!button) return;
    const line = button.closest("tr");
    const opposite = line.classList.contains("pruned") ? "permit" : "forbid";
    const { choice } = button.dataset;
    chooseOn(line, choice === "name" ? (accessOf(line.dataset.name) ?? opposite) : choice);
  });
  $("lattice").addEventListener("keydown", (event) => {
    const { key, target } = event;
    const line = target.closest("tr[data-name]");
    const choice = CHOICES.find((one) => one[0] === key.toLowerCase());
    if (!line || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ROW_STEPS) moveTo(line, target, ROW_STEPS[key]);
    else if (key === "ArrowLeft" || key === "ArrowRight") moveAlong(target, key === "ArrowLeft");
    else if (choice) chooseOn(line, choice);
    else return;
    event.preventDefault();
  });
  $("filter").addEventListener("input", drawLattice);
  new ResizeObserver(drawPath).observe($("drawing"));
}
