// Counters, and links to copy.
//
//   data-count  on a button in a .counter: how much it adds to the counter's field
//   data-copy   on a button: the address to copy, or empty for the page's own

document.documentElement.classList.add("scripts");

// A counter changes at once, so that quick taps all count.
document.addEventListener("click", (event) => {
  const button = within(event, "[data-count]");
  const counter = button?.parentElement;
  const field = counter?.querySelector("input");
  if (!button || !counter || !field?.form) return;
  event.preventDefault();
  if (/^\s*\d*\s*$/.test(field.value)) {
    field.value = String(Math.max(Number(counter.dataset.least), Number(field.value) + Number(button.dataset.count)));
    announcer.textContent = `${field.labels?.[0]?.textContent}: ${field.value}`;
  } else {
    // There is nothing to add to in "2.5". The field keeps it, and the page says what is wrong.
    field.focus();
  }
  follow(field.form);
});

document.addEventListener("click", async (event) => {
  const button = within(event, "[data-copy]");
  if (!button) return;
  const link = transport.share(button.dataset.copy || shownAddress);
  try {
    await navigator.clipboard.writeText(link);
    button.textContent = announcer.textContent = button.dataset.copied ?? "";
  } catch {
    // Plain HTTP has no clipboard, so the link is shown, ready to copy.
    const field = Object.assign(document.createElement("input"), { value: link, readOnly: true });
    field.setAttribute("aria-label", button.dataset.link ?? "");
    button.replaceWith(field);
    field.select();
  }
});
