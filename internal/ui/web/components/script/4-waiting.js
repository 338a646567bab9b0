// Fetches a page's slow figures in the background.
//
//   data-later   on a link to the same page with those figures. Its value may name the work: a request
//                is given up once the page on show asks for other work.
//   data-escape  on a link that the Escape key presses

/** @type {{work: string, request: AbortController} | undefined} */
let background;

function stopBackground() {
  background?.request.abort();
  background = undefined;
}

// One request keeps a slow solve alive while the players roll on.
async function fetchSlowFigures() {
  const link = one("a[data-later]");
  // The answer is a whole page, so one that is on its way in another language is of no use.
  const work = link ? `${document.documentElement.lang} ${link.dataset.later}` : "";
  if (work !== background?.work) stopBackground();
  if (!link || background) return;
  const [address, askedFrom, request] = [addressOf(link), shownAddress, new AbortController()];
  background = { work, request };
  const answer = await transport.request({ address }, request.signal).catch(() => undefined);
  if (request.signal.aborted) return;
  background = undefined;
  if (!answer) notice.textContent = transport.failure();
  else if (shownAddress !== askedFrom || underWay) refresh();
  else show(answer, { address }, "stay");
}
whenShown(fetchSlowFigures);

document.addEventListener("keydown", (event) => event.key === "Escape" && one("[data-escape]")?.click());
