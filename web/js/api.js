import { find, flags } from "./dom.js";
import { isTooLarge } from "./held.js";
import { outline } from "./outline.js";
import { Background, failureOf } from "./worker.js";

// Converting without the panel is quicker than a trip to a worker, up to about here.
const QUICK_UNITS = 4 << 20;

/**
 * Makes pratishat.run.
 * @param {() => Promise<Engine>} whenStarted
 */
export function makeRun(whenStarted) {
  const background = new Background();
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /** @param {any} request */
  return async function run(request = {}) {
    const { message, isQuick } = prepare(request);
    let engine, reply;
    try {
      engine = await whenStarted();
    } catch {
      return { error: { id: "not-started", message: whyNotStarted() } };
    }
    const { serve, module } = engine;
    try {
      reply = isQuick ? serve(message) : await enqueue(() => background.serve(module, message));
    } catch (cause) {
      reply = serve({ header: { ...message.header, error: failureOf(cause) }, body: "" });
    }
    const result = JSON.parse(reply.json);
    shareEdits(result.findings ?? []);
    return result.error ? result : { output: reply.body, ...result };
  };

  /** @param {() => Promise<Reply>} job */
  function enqueue(job) {
    const turn = queue.then(job);
    queue = turn.then(() => {}, () => {});
    return turn;
  }
}

function whyNotStarted() {
  if ("tooOld" in flags()) return find("#too-old").textContent;
  return find("missing" in flags() ? "#missing" : "#failed p").textContent;
}

/**
 * The findings of one kind have the same fixes, whose edits travel only once.
 * @param {{id: string, severity: string, fixes: {label: string, edits: object[] | null}[]}[]} findings
 */
function shareEdits(findings) {
  const known = new Map();
  for (const { id, severity, fixes } of findings) {
    for (const fix of fixes) known.set(id + severity + fix.label, (fix.edits ??= known.get(id + severity + fix.label)));
  }
}

/**
 * Parts the input from the rest, and copies the rest so that it is plain JSON.
 * @param {any} request
 * @returns {{message: Message, isQuick: boolean}}
 */
function prepare(request) {
  const lang = document.documentElement.lang;
  try {
    const { input, ...options } = request;
    if (typeof request !== "object" || Array.isArray(request) || typeof (input ?? "") !== "string") throw new TypeError();
    const body = input ?? "";
    const header = { lang, request: JSON.parse(JSON.stringify(options)) };
    if (isTooLarge(body)) return { message: { header: { ...header, error: "too-large" }, body: "" }, isQuick: true };

    const size = body.length + (options.inputBase64?.length ?? 0) + (options.expected?.length ?? 0) + builtSize(body, header.request.values);
    const isPlainCodec = options.panel === false && !options.charset && [undefined, "encode", "decode"].includes(options.op);
    return { message: { header, body }, isQuick: size <= (isPlainCodec && !options.lines ? QUICK_UNITS : outline().screenUnits) };
  } catch { // Go has the words for a message without a request
    return { message: { header: { lang }, body: "" }, isQuick: true };
  }
}

/**
 * The most that a template's values can come to, as each of its variables may write any of them.
 * @param {string} template
 * @param {unknown} values
 */
function builtSize(template, values) {
  return values ? JSON.stringify(values).length * template.slice(0, outline().screenUnits).split(/[{,]/).length : 0;
}
