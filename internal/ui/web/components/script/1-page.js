// These files are joined in order into one script, and share their top level. This one has the
// helpers for reading the page.

/**
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
const one = (selector) => document.querySelector(selector);

/** @param {string} selector */
const allOf = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/**
 * One of the script's sentences, in the page's language. They are written in scriptwords.templ.
 * @param {"stop" | "working" | "stopped" | "unreachable" | "reconnecting" | "throwLost" | "throwPending"} name
 */
const sentence = (name) => one("#script-words")?.dataset[name] ?? "";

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
