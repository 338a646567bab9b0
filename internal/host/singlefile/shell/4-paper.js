// A page for paper has styles of its own. Here it takes the app's place in the same tab, and the app's
// styles are turned off, so that the browser prints it as it would from a server.

/** Where the way back from paper leads. */
let beforePaper = "/";

document.addEventListener("dicebout:shown", () => {
  const size = document.getElementById("app")?.dataset.paper;
  document.getElementById("app-styles")?.setAttribute("media", size ? "not all" : "all");
  document.documentElement.className = size ?? "scripts";
  if (size) fitPaper();
  else beforePaper = addressInHash();
  document.querySelector("[data-paper] #print")?.removeAttribute("hidden");
  const back = document.querySelector("[data-paper] a[href='#back']");
  if (back) Object.assign(back, { id: "back", href: `#${beforePaper}` });
});

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-paper] #print")) print();
});
