/** The hash of each of the site's files, by name. site.go writes it before service-worker.js. */
declare const SITE_FILES: Record<string, string>;

/** What the service worker uses of its global scope. TypeScript cannot load those types beside a page's. */
interface SiteWorker {
  registration: ServiceWorkerRegistration;
  addEventListener(type: "install" | "activate", listener: (event: { waitUntil(work: Promise<unknown>): void }) => void): void;
  addEventListener(type: "fetch", listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void): void;
}
