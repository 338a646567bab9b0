// Counters, the timer, and links to copy.

document.documentElement.classList.add("scripts");

// A counter changes at once, so that quick taps all count.
document.addEventListener("click", (event) => {
  const button = within(event, "[data-count]");
  const field = button?.parentElement?.querySelector("input");
  if (!button || !field?.form) return;
  event.preventDefault();
  field.value = String(Math.max(0, Number(field.value) + Number(button.dataset.count)));
  announcer.textContent = `${field.labels?.[0]?.textContent}: ${field.value}`;
  follow(field.form);
});

/** The timer outlives its page, so that it runs on while another is shown. Times are in ms. */
const countdown = { whole: 0, left: 0, endsAt: 0, ticker: 0 };

function stopTimer() {
  clearInterval(countdown.ticker);
  countdown.endsAt = 0;
}

function drawTimer() {
  const face = one("#timer");
  const whole = Number(face?.dataset.minutes) * 60_000;
  if (face && whole !== countdown.whole) {
    stopTimer();
    countdown.left = countdown.whole = whole;
  }
  if (countdown.endsAt) countdown.left = Math.max(0, countdown.endsAt - Date.now());
  if (countdown.endsAt && !countdown.left) {
    stopTimer();
    announcer.textContent = "Time is up.";
    if (soundOn) chime(["bell"]);
  }
  const seconds = Math.ceil(countdown.left / 1000);
  face?.replaceChildren(seconds ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : "Time!");
  const label = countdown.endsAt ? "Pause" : "Start";
  const button = one("#timer-start");
  if (button && button.textContent !== label) button.textContent = label;
}
whenShown(drawTimer);

document.addEventListener("click", (event) => {
  const button = within(event, "#timer-start, #timer-reset");
  if (!button) return;
  const starting = button.id === "timer-start" && !countdown.endsAt;
  stopTimer();
  if (button.id === "timer-reset" || !countdown.left) countdown.left = countdown.whole;
  if (starting) {
    countdown.endsAt = Date.now() + countdown.left;
    countdown.ticker = setInterval(drawTimer, 250);
  }
  drawTimer();
});

document.addEventListener("click", async (event) => {
  const button = within(event, "[data-copy]");
  if (!button) return;
  const link = transport.share(button.dataset.copy || shownAddress);
  try {
    await navigator.clipboard.writeText(link);
    button.textContent = announcer.textContent = "Link copied";
  } catch {
    // Plain HTTP has no clipboard, so the link is shown, ready to copy.
    const field = Object.assign(document.createElement("input"), { value: link, readOnly: true, ariaLabel: "The link" });
    button.replaceWith(field);
    field.select();
  }
});
