// A browser tab with no document. It runs the page's own loop, with a clock and a network that the test controls.
import { readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import vm from "node:vm";
import { createClock } from "@sinonjs/fake-timers";
import { messagesOf } from "./catalogue.js";
import { ask, Network } from "./engine.js";

const HOME = "http://localhost/";
const SCRIPTS = new URL("../js/", import.meta.url);

// As in a browser, the items are the object's own properties.
export class Storage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

class History {
  entries = [{ url: new URL(HOME), state: null }];
  // A browser goes back some time after it has been asked to.
  stepsBack = 0;

  get url() {
    return this.entries.at(-1).url;
  }

  get state() {
    return this.entries.at(-1).state;
  }

  pushState(state, _, href = this.url) {
    this.entries.push({ url: new URL(href, this.url), state });
  }

  replaceState(state, _, href = this.url) {
    this.entries.splice(-1, 1, { url: new URL(href, this.url), state });
  }

  back() {
    this.stepsBack++;
  }
}

const sources = new Map();

// Returns a function that imports the page's scripts into a context, so that each load has its own variables.
function importer(context) {
  const modules = new Map();
  const moduleAt = (url) => {
    if (!sources.has(url)) sources.set(url, readFileSync(new URL(url), "utf8"));
    if (!modules.has(url)) modules.set(url, new vm.SourceTextModule(sources.get(url), { identifier: url, context }));
    return modules.get(url);
  };
  return async (name) => {
    const module = moduleAt(new URL(name, SCRIPTS).href);
    if (module.status === "unlinked") await module.link((path, from) => moduleAt(new URL(path, from.identifier).href));
    await module.evaluate();
    return module.namespace;
  };
}

export class Tab {
  history = new History();
  clock = createClock(new Date(2027, 0, 31, 12));
  network = new Network();
  random = Math.random;
  refusesToCopy = false;
  // These are further properties of the browser's navigator.
  navigator = {};
  // These stand in for the English messages.
  english = messagesOf("en");
  // These are what the page has done outside itself.
  clipboard = "";
  errors = [];
  download = undefined;
  printed = [];
  timesAskedToPersist = 0;
  // The page reads what was typed from the document.
  typed = "";

  // Tabs that are given the same storage are in the same browser.
  constructor(storage = new Storage()) {
    this.storage = storage;
  }

  get address() {
    return this.history.url.hash;
  }

  // Loads the page afresh at the present address. Only the storage and the history are kept.
  async reload() {
    this.clock = createClock(this.clock.now);
    this.network.waiting = [];
    this.events = new EventTarget();
    this.hidden = false;
    this.loading = undefined;
    const context = vm.createContext(this.globals());
    vm.runInContext("Math", context).random = this.random;
    const load = importer(context);
    const { runPage } = await load("play/loop.js");
    const { articleOf, stageView } = await load("view/stage.js");
    this.articleOf = articleOf;
    const [{ update }, { tapHole }] = [await load("game/state.js"), await load("view/input.js")];
    this.tapHole = (hole) => update(tapHole(hole));
    const draw = (frame) => this.draw(frame, stageView(frame.state, frame.scene, frame.busy));
    const { away } = await load("game/errors.js");
    const loadExtras = async () => {
      if (this.network.condition === "down") throw away();
      // A change of language asks again, and a module cannot be linked twice at once.
      this.loading ??= load("extras.js");
      return this.loading;
    };
    const { addMessages, language } = await load("game/language.js");
    this.language = language;
    addMessages("en", this.english);
    const loadLanguage = async (tag) => {
      if (this.network.condition === "down") throw away();
      addMessages(tag, messagesOf(tag));
    };
    runPage(await ask({ op: "describe" }), { loadExtras, loadLanguage }, draw);
    await this.settle();
  }

  draw(frame, picture) {
    this.frame = frame;
    this.picture = picture;
  }

  globals() {
    const tab = this;
    const copy = async (text) => {
      if (this.refusesToCopy) throw new DOMException("refused", "NotAllowedError");
      this.clipboard = text;
    };
    const keepDownload = (blob) => {
      this.download = blob;
    };
    return {
      AbortController,
      AbortSignal,
      Blob,
      console: { error: (error) => this.errors.push(error) },
      Response,
      URL: Object.assign(class extends URL {}, { createObjectURL: keepDownload }),
      URLSearchParams,
      Date: this.clock.Date,
      setTimeout: this.clock.setTimeout,
      clearTimeout: this.clock.clearTimeout,
      addEventListener: (name, listener) => this.events.addEventListener(name, listener),
      print: () => this.printed.push(this.frame.scene.dialog?.printed),
      fetch: this.network.fetch,
      history: this.history,
      localStorage: this.storage,
      navigator: {
        languages: ["en-GB"],
        ...this.navigator,
        clipboard: { writeText: copy },
        storage: { persist: async () => ++this.timesAskedToPersist },
      },
      get location() {
        return tab.history.url;
      },
      document: {
        get hidden() {
          return tab.hidden;
        },
        querySelector: (selector) => (selector === "textarea" ? { value: this.typed } : null),
        createElement: () => ({ click() {} }),
      },
    };
  }

  // Waits until the page has nothing left to do, short of its timers and of stalled requests.
  async settle() {
    do {
      await this.loading;
      await setImmediate();
    } while (this.goBackIfAsked() || (await this.network.step()));
  }

  goBackIfAsked() {
    const { history } = this;
    if (history.stepsBack === 0) return false;
    history.stepsBack--;
    if (history.entries.length > 1) history.entries.pop();
    this.events.dispatchEvent(new Event("popstate"));
    return true;
  }

  async signal(name) {
    this.events.dispatchEvent(new Event(name));
    await this.settle();
  }

  // Follows a link to an address such as "#/editor".
  async open(address) {
    if (address !== this.address) this.history.pushState(null, "", new URL(address, HOME));
    await this.signal("popstate");
  }

  async back() {
    this.history.back();
    await this.settle();
  }

  async setHidden(hidden) {
    this.hidden = hidden;
    await this.signal("visibilitychange");
  }

  async setNetwork(condition) {
    this.network.condition = condition;
    await this.settle();
  }

  async wait(milliseconds) {
    await this.clock.tickAsync(milliseconds);
    await this.settle();
  }

  // Moves the calendar, and lets no timer run.
  setDate(text) {
    this.clock.setSystemTime(new Date(text));
  }
}
