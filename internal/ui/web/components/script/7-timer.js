// The quick lesson's timer.

/**
 * @typedef {object} Countdown The lesson's timer. It counts the time used, so that a change of its
 *   length changes only the time left. Times are in milliseconds.
 * @property {string} lesson The rules that it is timing.
 * @property {number} length
 * @property {number} used The time used before it was last started.
 * @property {number} startedAt When it was last started, or 0 if it is not running.
 * @property {boolean} rings False while its length is set below the time used, as when "1" is typed on
 *   the way to "12". Then it runs on in silence.
 */

/** The timer runs on while another page is shown, and outlives a reload. */
let countdown = storedCountdown();
let ticker = 0;

/** @returns {Countdown} */
function storedCountdown() {
  const fresh = { lesson: "", length: 0, used: 0, startedAt: 0, rings: true };
  try {
    return { ...fresh, ...JSON.parse(sessionStorage.getItem("timer") ?? "{}") };
  } catch {
    return fresh;
  }
}

/** @param {Partial<Countdown>} changes */
function changeCountdown(changes) {
  countdown = { ...countdown, ...changes };
  try {
    sessionStorage.setItem("timer", JSON.stringify(countdown));
  } catch {
    // With storage blocked, the timer lasts until the page is loaded again.
  }
}

const timeUsed = () => countdown.used + (countdown.startedAt ? Date.now() - countdown.startedAt : 0);

/** @param {HTMLElement} face Has no minutes while that field is refused. */
function takeTimerSettings(face) {
  const length = Number(face.dataset.minutes) * 60_000;
  const lesson = face.dataset.lesson ?? "";
  if (lesson !== countdown.lesson) changeCountdown({ lesson, length: 0, used: 0, startedAt: 0 });
  if (length && length !== countdown.length) changeCountdown({ length, rings: length > timeUsed() });
}

let timeUpWords = "";

function drawTimer() {
  const face = one("#timer");
  if (face) {
    takeTimerSettings(face);
    timeUpWords = face.dataset.announce ?? "";
  }
  const seconds = Math.max(0, Math.ceil((countdown.length - timeUsed()) / 1000));
  if (countdown.startedAt && countdown.rings && !seconds) {
    changeCountdown({ used: countdown.length, startedAt: 0 });
    announcer.textContent = timeUpWords;
    if (soundOn) chime(["bell"]);
  }
  clearTimeout(ticker);
  if (countdown.startedAt) ticker = setTimeout(drawTimer, 250);
  if (face && countdown.length) {
    face.textContent = seconds ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : (face.dataset.over ?? "");
  }
  const button = one("#timer-start");
  const label = (countdown.startedAt ? button?.dataset.pause : button?.dataset.start) ?? "";
  if (button && button.textContent !== label) button.textContent = label;
}
whenShown(drawTimer);

document.addEventListener("click", (event) => {
  const button = within(event, "#timer-start, #timer-reset");
  if (!button || !countdown.length) return;
  const used = timeUsed();
  if (button.id === "timer-reset") changeCountdown({ used: 0, startedAt: 0, rings: true });
  else if (countdown.startedAt) changeCountdown({ used, startedAt: 0 });
  else changeCountdown({ used: used < countdown.length ? used : 0, startedAt: Date.now(), rings: true });
  drawTimer();
});
