// Has the browser keep the site, so that it opens with no network. Without HTTPS it cannot, and the
// page works as the single file does.

navigator.serviceWorker?.register("service-worker.js").then((registration) => {
  // An installed app may stay open for weeks, so it also looks for an update whenever it is returned to.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => undefined));
}, () => undefined);

// Few browsers read translations inside a manifest, so each language has its own. All are of one app,
// because they have the same start_url.
function linkToManifest() {
  const [code] = document.documentElement.lang.split("-");
  const [link, name] = [document.querySelector("link[rel=manifest]"), `manifest-${code}.webmanifest`];
  if (link?.getAttribute("href") !== name) link?.setAttribute("href", name);
}
document.addEventListener("dicebout:shown", linkToManifest);
linkToManifest();
