import { requireProgram } from '@thrum/testing';
import { chromium, type Browser } from 'playwright-core';

/** The flags keep Chromium from making network requests of its own. */
export function launchChromium(): Promise<Browser> {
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
