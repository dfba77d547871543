import type { Browser, CDPSession, Page } from 'playwright-core';
import { ADMIN, type Thrum } from '../harness/index.ts';

const VIEWPORT = { width: 1440, height: 900 };
const TIMEOUT_MS = 60_000;

type Stored = Record<'sessionStorage' | 'localStorage', Record<string, string>>;

// This exists only in the page, where the functions given to Playwright run.
declare const window: Stored;

export interface RealTab {
  page: Page;
  /** Counts the decoded bytes of every API answer and socket message so far. The app's own files are not data. */
  dataBytes(): number;
  /** Returns how long the page's main thread has been busy so far, by the clock and in CPU time. */
  busySeconds(): Promise<Record<'clock' | 'cpu', number>>;
  close(): Promise<void>;
}

function countDataBytes(devtools: CDPSession): () => number {
  const calls = new Set<string>();
  let bytes = 0;
  devtools.on('Network.requestWillBeSent', ({ requestId, type }) => {
    if (type === 'Fetch' || type === 'XHR') calls.add(requestId);
  });
  devtools.on('Network.dataReceived', ({ requestId, dataLength }) => {
    if (calls.has(requestId)) bytes += dataLength;
  });
  devtools.on('Network.webSocketFrameReceived', ({ response }) => {
    bytes += Buffer.byteLength(response.payloadData);
  });
  return () => bytes;
}

/**
 * Signs in through the form once. The returned function opens a blank tab in that session, with a browser profile of its
 * own and so an empty cache. `tab.page.goto('/app/home')` then shows a page.
 */
export async function signInTabs(browser: Browser, thrum: Thrum): Promise<() => Promise<RealTab>> {
  const options = { baseURL: thrum.url, locale: 'en-GB', viewport: VIEWPORT };
  const first = await browser.newPage(options);
  await first.goto('/');
  await first.locator('[name=username]').fill(ADMIN.username);
  await first.locator('[name=password]').fill(ADMIN.password);
  await first.locator('[type=submit]').click();
  await first.locator('#content h1').waitFor({ timeout: TIMEOUT_MS });
  const stored = await first.evaluate((): Stored => ({
    sessionStorage: { ...window.sessionStorage },
    localStorage: { ...window.localStorage },
  }));
  await first.close();

  return async () => {
    const page = await browser.newPage(options);
    page.setDefaultTimeout(TIMEOUT_MS);
    await page.addInitScript(({ sessionStorage, localStorage }) => {
      Object.assign(window.sessionStorage, sessionStorage);
      Object.assign(window.localStorage, localStorage);
    }, stored);
    const devtools = await page.context().newCDPSession(page);
    const dataBytes = countDataBytes(devtools);
    await devtools.send('Network.enable');
    await devtools.send('Performance.enable');
    async function busySeconds(): ReturnType<RealTab['busySeconds']> {
      const { metrics } = await devtools.send('Performance.getMetrics');
      const seconds = (wanted: string): number => metrics.find(({ name }) => name === wanted)?.value ?? NaN;
      return { clock: seconds('TaskDuration'), cpu: seconds('ThreadTime') };
    }
    return { page, dataBytes, busySeconds, close: () => page.close() };
  };
}
