// The result of a query: its intent, slots and other readings.

import { $, element, percent, rowName } from "./dom.js";

const N_RANKED = 5;

const score = (p) => element("span", { className: "score" }, percent(p));
const note = (...parts) => element("span", { className: "note" }, ...parts);
const scored = (parts, p) =>
  element("li", { className: "scored" }, element("span", {}, ...parts), score(p));
const marked = (slot) =>
  element("mark", {}, element("bdi", {}, slot.text), element("small", {}, rowName(slot)));
const written = (value) => (typeof value === "string" ? value : JSON.stringify(value));

export function showFindings(reply, schema) {
  showIntent(reply, schema);
  $("slots").replaceChildren(...reply.slots.map((slot) => scored([marked(slot), ...valueOf(slot)], slot.score)));
  $("unmet").textContent = reply.unmet.length ? `Rules not met: ${reply.unmet.join(", ")}` : "";
  const predicted = reply.predicted ?? ["no predictor: every slot"];
  $("predicted").replaceChildren(...predicted.map((name) => element("li", {}, name)));
  $("readings").replaceChildren(
    ...reply.readings.slice(1).map(({ slots, score }) => {
      const parts = slots.flatMap((slot) => [marked(slot), " "]);
      return scored(parts.length ? parts : ["no slots"], score);
    }),
  );
}

function showIntent(reply, schema) {
  const ranking = reply.intents.slice(0, N_RANKED);
  const isOutOfScope = reply.intent === null && reply.intent_score !== null;
  let remark = reply.response_key ? `Response: ${reply.response_key}` : "";
  if (reply.intent !== null) {
    $("intent").replaceChildren(reply.intent, score(reply.intent_score));
  } else if (isOutOfScope) {
    $("intent").replaceChildren(element("span", { className: "outside-scope" }, "out of scope"));
    remark =
      `The best intent has ${percent(reply.intent_score)}, ` +
      `and the threshold is ${percent(schema.intent_threshold)}.`;
  } else {
    $("intent").replaceChildren(note(schema.intents.length ? "none" : "This pipeline has no intents."));
  }
  $("intent-note").textContent = remark;
  $("ranking-card").hidden = schema.intents.length === 0;
  $("ranking").replaceChildren(
    ...ranking.map(({ name, score }) => {
      const line = scored([name], score);
      line.style.setProperty("--p", score.toFixed(3));
      return line;
    }),
  );
}

/** What a list or a resolver made of the text, and the other values that the text allows. */
function valueOf({ text, value, resolved, alternatives }) {
  if (value === text && !resolved) return [];
  const others = alternatives.length ? [" ", note(`or ${alternatives.map(written).join(", ")}`)] : [];
  return [" = ", element("code", { className: "value" }, written(value)), ...others];
}
