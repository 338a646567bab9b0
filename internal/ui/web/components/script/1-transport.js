// How the script reaches the server and the address bar.

/**
 * @typedef {object} Visit A request for a page.
 * @property {string} address A path and query, such as "/lab/judo?rolls=8".
 * @property {URLSearchParams | FormData} [body] Makes it a POST.
 */

/**
 * @typedef {object} Transport All that the script asks of the network and the address bar.
 * @property {(visit: Visit, signal?: AbortSignal) => Promise<{address: string, html: string}>} request
 *   Fetches a page, whatever its status, and follows redirects.
 * @property {(address: string) => Stream} listen Opens a stream of server-sent events.
 * @property {(page: ParentNode) => void} adapt Adjusts what has arrived, before it is shown.
 * @property {() => string} here The address of the page on show.
 * @property {(address: string, replace: boolean) => void} record Adds to the history.
 * @property {(moved: () => void) => void} watch Reports Back and Forward.
 * @property {(address: string) => string} share The link to give to somebody else.
 * @property {(link: HTMLAnchorElement) => boolean} leave
 *   Takes over a download or a new tab, or returns false to leave it to the browser.
 * @property {() => string} failure What to say when a request fails.
 */

/** @typedef {EventTarget & {readyState: number, close: () => void}} Stream What the script uses of an EventSource. */

/** @type {Transport} */
const overHTTP = {
  async request({ address, body }, signal) {
    // Where cookies are blocked, this is what keeps the page's language.
    const headers = { "Accept-Language": document.documentElement.lang };
    const response = await fetch(address, { method: body ? "POST" : "GET", headers, body, signal });
    const url = new URL(response.url);
    return { address: url.pathname + url.search, html: await response.text() };
  },
  listen: (address) => new EventSource(address),
  adapt: () => undefined,
  here: () => location.pathname + location.search,
  record: (address, replace) => history[replace ? "replaceState" : "pushState"](null, "", address),
  watch: (moved) => addEventListener("popstate", moved),
  share: (address) => new URL(address, location.href).href,
  leave: () => false,
  failure: () => sentence("unreachable"),
};

/** A page with no server behind it sets window.diceboutTransport before this script runs. */
const transport = /** @type {{diceboutTransport?: Transport}} */ (window).diceboutTransport ?? overHTTP;
