// What the user has chosen for the rows of the lattice, and how that changes a request.

export const CHOICES = ["permit", "forbid", "require", "unique"];

const access = new Map(); // row name -> "permit", "forbid" or "require"
const unique = new Set();

export const hasChoices = () => access.size + unique.size > 0;
export const accessOf = (name) => access.get(name);
export const isChosen = (name, choice) =>
  choice === "unique" ? unique.has(name) : access.get(name) === choice;

/** A choice that is made twice is undone. */
export function toggle(name, choice) {
  const chosen = choice === "unique" ? unique : access;
  if (isChosen(name, choice)) chosen.delete(name);
  else if (choice === "unique") unique.add(name);
  else access.set(name, choice);
}

export function forbid(names) {
  for (const name of names) access.set(name, "forbid");
}

export const readChoices = () => ({ access: [...access], unique: [...unique] });

export function setChoices(saved = { access: [], unique: [] }) {
  access.clear();
  unique.clear();
  for (const [name, choice] of saved.access) access.set(name, choice);
  for (const name of saved.unique) unique.add(name);
}

/**
 * Add the choices to a query. They join the rules of its domain, which a request would replace.
 * `rows` maps each row's name to whether it is permitted without any choice.
 */
export function withChoices(query, rows, domain = { required: [], unique: [] }) {
  const chosen = (choice) => [...rows.keys()].filter((name) => isChosen(name, choice));
  const isPermitted = (name) => (access.has(name) ? access.get(name) !== "forbid" : rows.get(name));
  const changed = { ...query };
  if ([...rows.keys()].some((name) => access.has(name))) {
    const permitted = [...rows.keys()].filter(isPermitted);
    const isOpen = (slot) => permitted.some((name) => name === slot || name.startsWith(`${slot}:`));
    const required = new Set([...domain.required.filter(isOpen), ...chosen("require")]);
    changed.permitted = permitted;
    if (required.size || domain.required.length) changed.required = [...required];
  }
  if (chosen("unique").length) changed.unique = [...new Set([...domain.unique, ...chosen("unique")])];
  return changed;
}
