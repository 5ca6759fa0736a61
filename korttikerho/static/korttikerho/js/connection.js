// Asks the server, and knows how the last asking went.

const GIVE_UP_WAITING_MS = 3000;
const LONGEST_WAIT_MS = 24000;

/** `trouble` is null, "offline", "signed-out", or the server's own word for its failure. Tells of each "change". */
export const connection = Object.assign(new EventTarget(), { trouble: null });

let patience = GIVE_UP_WAITING_MS;

function note(trouble) {
  if (trouble === connection.trouble) return;
  connection.trouble = trouble;
  connection.dispatchEvent(new Event("change"));
}

addEventListener("offline", () => note("offline"));

// Read each time: the page may be older than the last signing in.
const csrfToken = () => document.cookie.match(/\bkorttikerho_csrf=(\w+)/)?.[1] ?? "";

/**
 * Posts `fields`, or without them gets. Gives our server's `{status, html, note}`, or else `{trouble}`.
 * What is asked `quietly` is another page's business, and says nothing of this one's connection.
 */
export async function ask(address, fields, { quietly = false } = {}) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), patience);
  let answer = { trouble: "offline" };
  try {
    const reply = await fetch(address, {
      ...(fields && { method: "POST", body: new URLSearchParams(fields) }),
      headers: { "HX-Request": "true", "HX-Current-URL": location.href, "X-CSRFToken": csrfToken(), "Korttikerho-Clock": Date.now() },
      signal: timeout.signal,
    });
    const note = decodeURIComponent(reply.headers.get("Korttikerho-Note") ?? "");
    if (reply.headers.has("Korttikerho-Screen")) answer = { status: reply.status, html: await reply.text(), note };
    else if ([401, 403, 404].includes(reply.status)) answer.trouble = "signed-out";
    else answer.trouble = reply.headers.get("Korttikerho-Failure") ?? "offline";
  } catch {
    // No answer is the same whatever its cause.
  }
  clearTimeout(timer);
  // On a weak signal every answer may be slow, and would never be heard.
  patience = timeout.signal.aborted ? Math.min(2 * patience, LONGEST_WAIT_MS) : Math.max(patience / 2, GIVE_UP_WAITING_MS);
  if (!quietly) note(answer.trouble ?? null);
  return answer;
}
