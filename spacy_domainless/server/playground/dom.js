// Everything that a user or a model wrote reaches the page as a text node, never as markup.

export const $ = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export const rowName = ({ slot, role }) => (role ? `${slot}:${role}` : slot);
export const percent = (p) => (p < 0.0005 ? "<0.1%" : `${(100 * p).toFixed(1)}%`);
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
