/**
 * Keeps the site for use offline. All files but the page, the manifest and its icons lie in a folder
 * named for their release, so a page can only ever load its own. A release is cached whole or not at
 * all, and stays for as long as a tab is showing it. Of its languages, it has English and those that have been wanted.
 */

/** @type {{name: string, files: Record<string, string>}} each file's integrity hash; filled in by the build */
const RELEASE = JSON.parse("{}");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `pegsol ${worker.registration.scope} `;
/** A release's cache has the time at which it last took over, under this name. */
const ACTIVATED = "./activated";

/**
 * Some hosts add to the page, so it cannot be checked by a hash. It only has to be of this release.
 * @returns {Promise<Response>}
 */
async function fetchPage() {
  const response = await fetch("./", { cache: "no-cache" });
  if (!response.ok || !(await response.clone().text()).includes(RELEASE.name)) {
    throw new Error("The host's page is not of this release.");
  }
  // A host may redirect "./" to "index.html", and a browser shows no page that is marked as redirected.
  return new Response(await response.blob(), response);
}

/**
 * @param {string} address
 * @returns {string | undefined} the tag of the language whose words it has, if it has any
 */
function languageOf(address) {
  return address.match(/\/words\/([\w-]+)\/\w+\.json$/)?.[1];
}

/**
 * @param {(language: string | undefined) => boolean} isWanted
 * @returns {Request[]} those for some of the release's files
 */
function requestsFor(isWanted) {
  return Object.entries(RELEASE.files)
    .filter(([file]) => isWanted(languageOf(file)))
    .map(([file, integrity]) => new Request(file, { integrity, cache: "no-cache" }));
}

/** @returns {Promise<Set<string | undefined>>} English, and the languages that any release has kept */
async function keptLanguages() {
  const languages = new Set(["en", undefined]);
  for (const name of await caches.keys()) {
    if (!name.startsWith(PREFIX)) continue;
    for (const { url } of await (await caches.open(name)).keys()) languages.add(languageOf(url));
  }
  return languages;
}

/** @param {unknown} tag A page has loaded words of this language. */
async function keepLanguage(tag) {
  const cache = await caches.open(PREFIX + RELEASE.name);
  for (const request of requestsFor((language) => language !== undefined && language === tag)) {
    if (!(await cache.match(request, { ignoreVary: true }))) await cache.add(request);
  }
}

async function install() {
  const name = PREFIX + RELEASE.name;
  const languages = await keptLanguages();
  const requests = requestsFor((language) => languages.has(language));
  // A release that has been deployed before may still be in use, so a failure leaves it be.
  const isNew = !(await caches.has(name));
  try {
    const page = await fetchPage();
    const cache = await caches.open(name);
    await cache.addAll(requests);
    await cache.put("./", page);
  } catch (error) {
    if (isNew) await caches.delete(name);
    throw error;
  }
  await worker.skipWaiting();
}

/**
 * Deletes the releases that no tab can be showing. A tab holds a lock with its release's name.
 * The release that was active last is kept too, for a tab that is still loading or takes no lock.
 */
async function activate() {
  await (await caches.open(PREFIX + RELEASE.name)).put(ACTIVATED, new Response(String(Date.now())));
  const others = [];
  for (const cacheName of await caches.keys()) {
    if (!cacheName.startsWith(PREFIX) || cacheName === PREFIX + RELEASE.name) continue;
    const time = await (await caches.match(ACTIVATED, { cacheName }))?.text();
    others.push({ cacheName, time: Number(time ?? 0) });
  }
  const { held = [] } = await navigator.locks.query();
  for (const { cacheName } of others.sort((a, b) => a.time - b.time).slice(0, -1)) {
    if (!held.some(({ name }) => PREFIX + name === cacheName)) await caches.delete(cacheName);
  }
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(keepLanguage(event.data)));

/**
 * @param {Request} request
 * @returns {Promise<Response>} the file from this release, or failing that from an earlier one or from the host
 */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const isPage = [worker.registration.scope, `${worker.registration.scope}index.html`].includes(origin + pathname);
  const own = await caches.match(isPage ? "./" : request, { cacheName: PREFIX + RELEASE.name, ignoreVary: true });
  return own ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
