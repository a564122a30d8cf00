// Starts real Firefox and real WebKit under WebDriver. The drivers are started here and Selenium is only told their
// addresses, so it never runs Selenium Manager, which downloads drivers and sends statistics.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Capabilities, WebDriver } from "selenium-webdriver";
import browsingContext from "selenium-webdriver/bidi/browsingContext.js";
import scriptManager from "selenium-webdriver/bidi/scriptManager.js";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

// A driver, a page or a condition is given this many milliseconds.
export const PATIENCE = 60_000;

const HOST = "127.0.0.1";
const PHONE = { width: 360, height: 640 };

// A signal would otherwise end this process without running the exit handlers that stop the browsers.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

// Runs a driver with a home folder and a process group of its own, so that all that it starts or writes can be
// removed when the test ends. Returns the driver's address, and the lines that it and its browser print.
async function startDriver(test, [command, ...args]) {
  const port = await findFreePort(HOST);
  const home = mkdtempSync(join(tmpdir(), "pegsol-"));
  const child = spawn(command, [...args, `--host=${HOST}`, `--port=${port}`], {
    detached: true,
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8" },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const stop = () => {
    process.off("exit", stop);
    try {
      if (child.pid) process.kill(-child.pid, "SIGTERM");
    } catch (error) {
      if (error.code !== "ESRCH") throw error;
    }
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  };
  process.on("exit", stop);
  test.after(stop);

  const output = [];
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on("line", (line) => output.push(line));
  const ended = new Promise((resolve) => child.on("close", resolve).on("error", (error) => output.push(error.message)));
  const url = `http://${HOST}:${port}`;
  await waitForServer(url, PATIENCE, ended).catch(() => {
    throw new Error(`${command} did not start:\n${output.join("\n")}`);
  });
  return { url, output };
}

async function startSession({ url, output }, capabilities) {
  const timeouts = { pageLoad: PATIENCE, script: PATIENCE };
  const executor = new Executor(new HttpClient(url));
  const driver = WebDriver.createSession(executor, new Capabilities({ ...capabilities, timeouts }));
  await driver.getSession().catch((error) => {
    throw new Error(`${capabilities.browserName} did not start: ${error.message}\n${output.join("\n")}`);
  });
  return driver;
}

// This runs in the page. It notes uncaught errors in the tab's storage, where they outlast a reload.
export function noteErrors() {
  if (window.isNotingErrors) return;
  window.isNotingErrors = true;
  const note = (text) => sessionStorage.setItem("errors", `${sessionStorage.getItem("errors") ?? ""}${text}\n`);
  addEventListener("error", ({ message, filename, lineno }) => note(`${message} at ${filename}:${lineno}`));
  addEventListener("unhandledrejection", ({ reason }) => note(`Unhandled rejection: ${reason}`));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => note(`The security policy blocked ${blockedURI}`));
}

// Each of these starts a browser that lasts as long as a test, and returns its driver and the kind of pointer to use.
export const BROWSERS = {
  async firefox(test) {
    const service = await startDriver(test, ["geckodriver", "--websocket-port=0"]);
    const prefs = {
      // With no names looked up, Firefox cannot call its maker's services.
      "network.dns.disabled": true,
      // A phone's scroll bars take up no room.
      "ui.useOverlayScrollbars": 1,
    };
    const driver = await startSession(service, {
      browserName: "firefox",
      webSocketUrl: true,
      "moz:firefoxOptions": { args: ["-headless"], prefs },
    });
    // No window is as narrow as a phone, but WebDriver BiDi can size the page inside one.
    const tab = await driver.getWindowHandle();
    await (await browsingContext(driver, { browsingContextId: tab })).setViewport(PHONE.width, PHONE.height);
    // It can also listen for errors before a page's own scripts run, which WebKit's driver cannot.
    await (await scriptManager(tab, driver)).addPreloadScript(String(noteErrors));
    return { driver, pointer: "touch" };
  },

  async webkit(test) {
    // WebKitGTK has no headless mode, so it is given a display that nobody sees.
    const service = await startDriver(test, ["xvfb-run", "--auto-servernum", "dbus-run-session", "WebKitWebDriver"]);
    const driver = await startSession(service, { browserName: "MiniBrowser" });
    // The window stops at the width of its toolbar, which is about 450 pixels.
    await driver.manage().window().setRect({ width: PHONE.width, height: 800 });
    return { driver, pointer: "mouse" };
  },
};
