// Has the browser keep the site, so that it opens with no network. Without HTTPS it cannot, and the
// page works as the single file does.

navigator.serviceWorker?.register("service-worker.js").then((registration) => {
  // An installed app may stay open for weeks, so it also looks for an update whenever it is returned to.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => undefined));
}, () => undefined);
