// The app's requests go to an engine, and its addresses follow a "#", which no host ever sees.

/** @param {string} address */
const withoutFragment = (address) => address.split("#")[0];

const addressInHash = () => (location.hash.startsWith("#/") ? withoutFragment(location.hash.slice(1)) : "/");

/**
 * Saves an answer if it is a download, and reports whether it was.
 * @param {Answer} answer
 */
function saved({ body, type, disposition }) {
  const LINGER_MS = 60_000; // the browser may first ask where to put it
  const name = /filename="?([^"]+)/.exec(disposition)?.[1];
  if (!name) return false;
  const href = URL.createObjectURL(new Blob([body], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINGER_MS);
  return true;
}

/**
 * Makes links work when they are copied or opened in a new tab, and keeps paper in this one, where
 * the engine is running. Only markup can match, because quotes in text are escaped.
 * @param {string} html
 */
const withHashLinks = (html) => html.replaceAll(' href="/', ' href="#/').replaceAll(' target="_blank"', "");

/** @type {Transport} */
const overEngines = {
  async request({ address, body }, signal) {
    address = withoutFragment(address);
    const form = body && String(new URLSearchParams([...body].map(([name, value]) => [name, String(value)])));
    const answer = await ask({ address, form }, signal);
    if (answer.location) return this.request({ address: answer.location }, signal);
    // A download's own address leads on to the page that offers it.
    if (saved(answer)) return this.request({ address: address.replace(/\/[^/?]*(\?|$)/, "$1") }, signal);
    const html = new TextDecoder().decode(answer.body);
    const forPaper = address.startsWith("/print/") && answer.type.startsWith("text/html");
    return { address, html: withHashLinks(forPaper ? asAppPage(html) : html) };
  },
  here: addressInHash,
  record: (address, replace) => history[replace ? "replaceState" : "pushState"](null, "", `#${address}`),
  watch(moved) {
    addEventListener("popstate", moved);
    moved();
  },
  share: (address) => `${withoutFragment(location.href)}#${address}`,
  leave(link) {
    // If there is nothing to save, the download's own address says why.
    const explain = () => location.assign(link.href);
    ask({ address: link.hash.slice(1) }).then((answer) => saved(answer) || explain(), explain);
    return true;
  },
  failure: () => "That could not be worked out in this browser. If the match is a very long one, try a shorter.",
};
Object.assign(window, { diceboutTransport: overEngines });

// While one engine works out a match's chances, its rolls go to another, which had better have seen it.
let chancesPending = false;
document.addEventListener("dicebout:shown", () => {
  const QUICK_SOLVE_MS = 150;
  const pending = () => Boolean(document.querySelector("[data-later]"));
  const rehearse = () => pending() && ask({ address: addressInHash() }).catch(() => undefined);
  if (pending() && !chancesPending) setTimeout(rehearse, QUICK_SOLVE_MS);
  chancesPending = pending();
});

// The file holds the home page. A link to any other must not seem to lead there.
if (addressInHash() !== "/") {
  const starting = Object.assign(document.createElement("main"), { id: "starting" });
  starting.append(Object.assign(document.createElement("h1"), { textContent: "dicebout" }));
  starting.append(Object.assign(document.createElement("p"), { role: "status", textContent: "Getting the dice ready…" }));
  document.getElementById("main")?.replaceWith(starting);
}
