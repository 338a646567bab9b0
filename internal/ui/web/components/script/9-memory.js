// What casual play remembers, on this device only. The pages supply every fact and every word.
//
//   data-remember      on a play page: a MatchNote, as JSON
//   data-recall        on the set-up form: the halves of it to fill in, "players" and "rules"
//   data-shortcut      on a link of the home page: which remembered address it leads to
//   data-wants-memory  on a form: it is sent at once. Any form's field named "memory" is filled in
//   data-forget        on the button that forgets it all: the question to ask first

/** @typedef {{address: string, label: string}} Shortcut */
/** @typedef {{id: string, winner: number, endings: string[]}} MatchResult */
/** @typedef {{pair: string[], game: string, rules: string, matches: MatchResult[]}} PairRecord */

/**
 * @typedef {object} MatchNote See matchNote in memory.go.
 * @property {string} id
 * @property {string} game
 * @property {string} players
 * @property {string} rules
 * @property {Shortcut} again
 * @property {Shortcut} [resume]
 * @property {string[]} [pair]
 * @property {MatchResult} [result]
 */

/**
 * @typedef {object} Memory
 * @property {number} version
 * @property {string} players The last names and way to play, as a query.
 * @property {Record<string, string>} rules The last options for each game, as a query.
 * @property {Shortcut} [again]
 * @property {Shortcut & {id: string}} [resume]
 * @property {PairRecord[]} records The latest first.
 */

const MEMORY_KEY = "dicebout-play";
const MEMORY_VERSION = 1;
const MOST_RECORDS = 40;
const MOST_MATCHES = 1000;

function storedMemory() {
  try {
    return localStorage.getItem(MEMORY_KEY) ?? "";
  } catch {
    return ""; // storage is blocked
  }
}

/**
 * Gives nothing for what is damaged or from a newer version, so that it is never written over.
 * @returns {Memory | undefined}
 */
function recallMemory() {
  try {
    const memory = JSON.parse(storedMemory() || JSON.stringify({ version: MEMORY_VERSION, players: "", rules: {}, records: [] }));
    /** @param {PairRecord} record */
    const isWhole = (record) => Array.isArray(record.matches) && Array.isArray(record.pair);
    return memory.version === MEMORY_VERSION && memory.rules && memory.records.every(isWhole) ? memory : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Puts a match's result in its pair's record, or takes it out if the match has none.
 * @param {Memory} memory
 * @param {MatchNote} note
 */
function updateRecord(memory, { id, pair, game, rules, result }) {
  if (!pair) return;
  /** @param {string[]} names */
  const nameKey = (names) => names.join("\n").toLowerCase();
  const old = memory.records.find((r) => r.game === game && r.rules === rules && nameKey(r.pair) === nameKey(pair));
  const matches = [...(old?.matches ?? []).filter((match) => match.id !== id), ...(result ? [result] : [])];
  const updated = matches.length ? [{ pair, game, rules, matches: matches.slice(-MOST_MATCHES) }] : [];
  memory.records = [...updated, ...memory.records.filter((r) => r !== old)].slice(0, MOST_RECORDS);
}

/** @type {MatchNote | undefined} What the page before this one said. */
let lastNote;

function rememberMatch() {
  const written = one("[data-remember]")?.dataset.remember;
  const before = lastNote;
  lastNote = written ? JSON.parse(written) : undefined;
  const note = lastNote;
  const memory = note && recallMemory();
  if (!note || !memory) return;
  const wasOnShow = before?.id === note.id;
  const wasUnfinished = memory.resume?.id === note.id;
  // Someone else's finished match, opened from a link, was not played here.
  if (note.result && !wasUnfinished && !(wasOnShow && !before?.result)) return;

  if (note.result || (wasOnShow && before?.result)) updateRecord(memory, note); // the second is Undo
  if (note.resume) memory.resume = { ...note.resume, id: note.id };
  else if (wasUnfinished) delete memory.resume;
  // A quick match without names does not wipe the names out.
  const hasNames = /\b(one|two)=/;
  if (hasNames.test(note.players) || !hasNames.test(memory.players)) memory.players = note.players;
  memory.rules[note.game] = note.rules;
  memory.again = note.again;
  try {
    localStorage.setItem(MEMORY_KEY, JSON.stringify(memory));
  } catch {
    // With storage blocked or full, play goes on and is not remembered.
  }
}

function showShortcuts() {
  const card = one("#memory");
  if (!card) return;
  const memory = recallMemory();
  card.hidden = !storedMemory();
  for (const link of allOf("[data-shortcut]")) {
    const shortcut = link.dataset.shortcut === "resume" ? memory?.resume : memory?.again;
    // Other local files can write to the same storage, so an address must be one of ours.
    link.hidden = !String(shortcut?.address).startsWith("/play/");
    if (!shortcut || link.hidden) continue;
    link.setAttribute("href", shortcut.address);
    link.querySelector("bdi")?.replaceChildren(shortcut.label);
  }
  transport.adapt(card);
}

/** @type {HTMLElement | null} */
let recalledForm = null;

function recallSetup() {
  const form = one("[data-recall]");
  const memory = recallMemory();
  const arrived = form !== recalledForm;
  recalledForm = form;
  if (!form || !memory || !arrived) return;
  const { recall = "", game = "", address = "" } = form.dataset;
  const known = [recall.includes("players") && memory.players, recall.includes("rules") && memory.rules[game]].filter(Boolean);
  if (known.length) visit({ address: address + (address.includes("?") ? "&" : "?") + known.join("&") }, "restore");
}

function sendMemory() {
  const field = one("input[name=memory]");
  if (!(field instanceof HTMLInputElement) || !field.form) return;
  field.value = storedMemory();
  if ("wantsMemory" in field.form.dataset) follow(field.form);
}

for (const work of [rememberMatch, showShortcuts, recallSetup, sendMemory]) whenShown(work);

document.addEventListener("click", (event) => {
  const button = within(event, "[data-forget]");
  if (!button || !confirm(button.dataset.forget)) return;
  try {
    localStorage.removeItem(MEMORY_KEY);
  } catch {
    // Then nothing was stored.
  }
  visit({ address: shownAddress }, "restore");
});
