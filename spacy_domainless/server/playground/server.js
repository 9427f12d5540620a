// Calls to the server, and their failures in plain words.

const TIMEOUT_SECONDS = 15;

let token = "";

/** `kind` is "token", "refusal" (the request is at fault) or "outage" (a retry may help). */
export class Failure extends Error {
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

export function setToken(value) {
  token = value.trim();
}

/** GET a path, or POST a body to it. `signal` abandons the call. */
export async function call(path, signal, body) {
  const { status, text } = await send(path, signal, body);
  if (status === 401) {
    throw new Failure("token", token ? "That token is wrong." : "This server needs its token.");
  }
  const reply = parseObject(text);
  if (status === 200 && reply) return reply;
  if (typeof reply?.detail === "string") {
    throw new Failure(status < 500 ? "refusal" : "outage", reply.detail);
  }
  throw new Failure(
    "outage",
    `Something other than the model answered, perhaps a proxy (HTTP status ${status}). ` +
      "Check that the server is running.",
  );
}

async function send(path, signal, body) {
  const timeout = AbortSignal.timeout(1000 * TIMEOUT_SECONDS);
  // A token that a header cannot hold is left out, and so is refused like any wrong one.
  const headers = /^[ -~]+$/.test(token) ? { Authorization: `Bearer ${token}` } : {};
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: body ? { ...headers, "Content-Type": "application/json" } : headers,
      body: body && JSON.stringify(body),
      signal: AbortSignal.any([signal, timeout]),
    });
    return { status: response.status, text: await response.text() };
  } catch {
    const message = timeout.aborted
      ? `The server did not answer within ${TIMEOUT_SECONDS} seconds.`
      : "The server cannot be reached. Check that it is running.";
    throw new Failure("outage", message);
  }
}

function parseObject(text) {
  try {
    const value = JSON.parse(text);
    return typeof value === "object" ? value : null;
  } catch {
    return null;
  }
}

/** A shell command that sends this body to /parse. The token stays out of it. */
export function curlLine(body) {
  const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  return [
    `curl ${quote(new URL("parse", location.href).href)}`,
    "-H 'Content-Type: application/json'",
    ...(token ? ['-H "Authorization: Bearer $DOMAINLESS_TOKEN"'] : []),
    `-d ${quote(JSON.stringify(body))}`,
  ].join(" ");
}
