import { requireProgram } from '@thrum/testing';
import { chromium } from 'playwright-core';

/** Headless Chromium, from PATH or the CHROMIUM setting, which makes no request of its own. */
export function launchChromium() {
  return chromium.launch({
    executablePath: requireProgram('chromium'),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}
