// A page for paper is a whole document with styles of its own. Here it takes the app's place in the
// same tab, so that the browser prints it as it would from a server.

/** Where the way back from paper leads. */
let beforePaper = "/";

/**
 * Rebuilds a page for paper in the shape of the app's own.
 * @param {string} html
 */
function asAppPage(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const app = Object.assign(page.createElement("div"), { id: "app" });
  app.dataset.paper = page.documentElement.className;
  page.querySelector("script")?.remove();
  page.querySelector("#print")?.removeAttribute("hidden");
  Object.assign(page.querySelector("main") ?? {}, { id: "main", tabIndex: -1 });
  if (page.querySelector("#print")) {
    const back = Object.assign(page.createElement("a"), { id: "back", href: beforePaper, textContent: "Back to dicebout" });
    page.querySelector(".toolbar")?.append(back);
  }
  app.append(...page.querySelectorAll("style"), ...page.body.childNodes);
  page.body.append(app);
  return `<!doctype html>${page.documentElement.outerHTML}`;
}

document.addEventListener("dicebout:shown", () => {
  const size = document.getElementById("app")?.dataset.paper;
  document.getElementById("app-styles")?.setAttribute("media", size ? "not all" : "all");
  document.documentElement.className = size ?? "scripts";
  if (!size) beforePaper = addressInHash();
});

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-paper] #print")) print();
});
