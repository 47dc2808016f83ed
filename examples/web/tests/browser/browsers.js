// Starts Chromium and Firefox, cut off from everything but loopback.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";

import puppeteer from "puppeteer-core";

function findProgram(variable, ...usualNames) {
  const names = process.env[variable] ? [process.env[variable]] : usualNames;
  const folders = process.env.PATH.split(delimiter);
  const path = names.flatMap((name) => folders.map((at) => resolve(at, name))).find(existsSync);
  assert.ok(path, `${names[0]} is not on PATH; install it or set ${variable}`);
  return path;
}

const SHARED = { defaultViewport: null, timeout: 120_000 };

/** Each takes whether the device has a touch screen in place of a mouse, and a folder for downloads. */
export const LAUNCHERS = {
  chromium: (touch, downloads) =>
    puppeteer.launch({
      ...SHARED,
      executablePath: findProgram("CHROMIUM", "chromium-headless-shell", "chromium"),
      pipe: true,
      downloadBehavior: { policy: "allow", downloadPath: downloads },
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-smooth-scrolling",
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        // Without a screen, Chromium finds no mouse.
        ...(touch ? [] : ["--blink-settings=primaryHoverType=2,primaryPointerType=4"]),
        ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      ],
    }),
  firefox: (touch, downloads) =>
    puppeteer.launch({
      ...SHARED,
      browser: "firefox",
      executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"),
      env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
      extraPrefsFirefox: {
        "network.dns.disabled": true,
        "network.proxy.type": 0,
        "network.trr.mode": 5,
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
        "services.settings.server": "data:,#remote-settings-dummy/v1",
        "toolkit.telemetry.enabled": false,
        "dom.push.connection.enabled": false,
        "browser.region.network.url": "",
        "browser.download.folderList": 2,
        "browser.download.dir": downloads,
        "browser.download.alwaysOpenPanel": false,
        "general.smoothScroll": false,
        // Bits: 1 is a coarse pointer, 2 a fine one, and 4 that it hovers.
        "ui.primaryPointerCapabilities": touch ? 1 : 6,
        "ui.allPointerCapabilities": touch ? 1 : 6,
        "ui.useOverlayScrollbars": 1,
        "dom.w3c_touch_events.enabled": touch ? 1 : 0,
      },
    }),
};
