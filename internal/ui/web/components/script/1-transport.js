// These files are joined in order into one script, and share their top level.

/**
 * @typedef {object} Visit A request for a page.
 * @property {string} address A path and query, such as "/lab/judo?rolls=8".
 * @property {URLSearchParams | FormData} [body] Makes it a POST.
 */

/**
 * @typedef {object} Transport All that the script asks of the network and the address bar.
 * @property {(visit: Visit, signal?: AbortSignal) => Promise<{address: string, html: string}>} request
 *   Fetches a page, whatever its status, and follows redirects.
 * @property {() => string} here The address of the page on show.
 * @property {(address: string, replace: boolean) => void} record Adds to the history.
 * @property {(moved: () => void) => void} watch Reports Back and Forward.
 * @property {(address: string) => string} share The link to give to somebody else.
 * @property {(link: HTMLAnchorElement) => boolean} leave
 *   Takes over a download or a new tab, or returns false to leave it to the browser.
 * @property {string} trouble What to say when a request fails.
 */

/** @type {Transport} */
const overHTTP = {
  async request({ address, body }, signal) {
    const response = await fetch(address, { method: body ? "POST" : "GET", body, signal });
    const url = new URL(response.url);
    return { address: url.pathname + url.search, html: await response.text() };
  },
  here: () => location.pathname + location.search,
  record: (address, replace) => history[replace ? "replaceState" : "pushState"](null, "", address),
  watch: (moved) => addEventListener("popstate", moved),
  share: (address) => new URL(address, location.href).href,
  leave: () => false,
  trouble: "dicebout cannot be reached. Check that it is running, then try again.",
};

/** A page with no server behind it sets window.diceboutTransport before this script runs. */
const transport = /** @type {{diceboutTransport?: Transport}} */ (window).diceboutTransport ?? overHTTP;

/**
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
const one = (selector) => document.querySelector(selector);

/**
 * The nearest element that matches, from an event's target outwards.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
const within = (event, selector) => (event.target instanceof Element ? event.target.closest(selector) : null);

/** Links within the site. Where there is no server, their addresses follow a "#". */
const SITE_LINK = "a[href^='/'], a[href^='#/']";

/** @param {Element | null} link */
const addressOf = (link) => link?.getAttribute("href")?.replace(/^#/, "") ?? "";

/**
 * Runs some work now, and whenever the page's content changes.
 * @param {() => void} work
 */
function whenShown(work) {
  document.addEventListener("dicebout:shown", work);
  work();
}
