// Sends the app's requests to an engine instead of a server.

/**
 * @param {EngineRequest} request
 * @param {AbortSignal} [signal]
 */
const askEngine = (request, signal) => (isForEvents(request.address) ? askEvents : askPool)(request, signal);

/**
 * A form as a server would receive it. The browser could do this, but WebKit's refuses a form with a file.
 * @param {URLSearchParams | FormData} form
 */
async function encodeForm(form) {
  if (form instanceof URLSearchParams) return { type: "application/x-www-form-urlencoded", body: new TextEncoder().encode(String(form)) };
  const boundary = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const quote = (/** @type {string} */ name) => `"${name.replace(/["\\\r\n]/g, encodeURIComponent)}"`;
  const parts = [...form].flatMap(([name, value]) => {
    const filename = typeof value === "string" ? "" : `; filename=${quote(value.name)}`;
    return [`--${boundary}\r\nContent-Disposition: form-data; name=${quote(name)}${filename}\r\n\r\n`, value, "\r\n"];
  });
  const body = await new Blob([...parts, `--${boundary}--\r\n`]).arrayBuffer();
  return { type: `multipart/form-data; boundary=${boundary}`, body: new Uint8Array(body) };
}

/**
 * Saves a response if it is a download, and reports whether it was.
 * @param {EngineResponse} response
 */
function saveDownload({ body, type, disposition }) {
  const LINGER_MS = 60_000; // the browser may first ask where to put it
  const [, encodedName, plainName] = /filename\*=utf-8''([^;]+)|filename="?([^";]+)/i.exec(disposition) ?? [];
  const name = encodedName ? decodeURIComponent(encodedName) : plainName;
  if (!name) return false;
  const href = URL.createObjectURL(new Blob([body], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINGER_MS);
  return true;
}

/**
 * The page that offers a download, which is where the download's own address leads on to.
 * @param {string} address
 */
const pageOffering = (address) => (isForEvents(address) ? address.split("/", 3).join("/") : address.replace(/\/[^/?]*(\?|$)/, "$1"));

/**
 * Makes links work when they are copied or opened in a new tab. Paper stays in this tab, where an
 * engine is running already.
 * @param {ParentNode} page
 */
function pointLinksAtHash(page) {
  for (const link of page.querySelectorAll("a[href^='/']")) {
    link.setAttribute("href", `#${link.getAttribute("href")}`);
    if (link.getAttribute("target") === "_blank") link.removeAttribute("target");
  }
}

/** @type {Transport} */
const overEngines = {
  async request({ address, body }, signal) {
    address = withoutFragment(address);
    const response = await askEngine({ address, ...(body && (await encodeForm(body))) }, signal);
    if (response.language) saveLanguage(response.language);
    if (response.location) return this.request({ address: response.location }, signal);
    if (saveDownload(response)) return this.request({ address: pageOffering(address) }, signal);
    return { address, html: new TextDecoder().decode(response.body) };
  },
  listen: (address) => new EngineStream(address),
  adapt: pointLinksAtHash,
  here: addressInHash,
  record: (address, replace) => history[replace ? "replaceState" : "pushState"](null, "", `#${address}`),
  watch(moved) {
    addEventListener("popstate", moved);
    moved();
  },
  share: (address) => `${withoutFragment(location.href)}#${address}`,
  leave(link) {
    if (link.target) return false; // such as the projector, which is this file again in another window
    // If there is nothing to save, the download's own address says why.
    const explain = () => location.assign(link.href);
    askEngine({ address: link.hash.slice(1) }).then((response) => saveDownload(response) || explain(), explain);
    return true;
  },
  failure: () => shellWords().dataset[isForEvents(addressInHash()) ? "eventFailure" : "failure"] ?? "",
};
Object.assign(window, { diceboutTransport: overEngines });

const showLicencesAtHome = () => document.getElementById("licences")?.toggleAttribute("hidden", addressInHash() !== "/");
document.addEventListener("dicebout:shown", showLicencesAtHome);
showLicencesAtHome();

pointLinksAtHash(document);
