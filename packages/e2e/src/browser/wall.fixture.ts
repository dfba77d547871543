import { expect } from 'vitest';
import { openPage } from './screen.ts';

export const FULL_HD = { width: 1920, height: 1080 };

/** Creates a display and opens it as a TV would. `prepare` gets the page before it loads. */
export async function openWall(product, { display = {}, prepare, ...options } = {}) {
  const api = await product.thrum.signIn();
  const { id, url } = await api.post('/api/v2/displays', { name: 'Hall', rotation_s: 0, ...display });
  const page = await openPage(product, { viewport: FULL_HD, ...options });
  await prepare?.(page);
  await page.goto(`/wall${new URL(url).hash}`);
  const change = (method, body) => api.request(method, `/api/v2/displays/${id}`, body);
  return { page, api, change };
}

export const notices = (page) => page.getByRole('alert').allInnerTexts();

export const expectHeading = (page, text) =>
  expect.poll(() => page.locator('h1').allInnerTexts()).toEqual([text]);

/** Lists every element that scrolls, or is cut off at the edge of its tile. */
export function overflowing(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('html, .wall-header, .wall-alarms, .wall-alarm, .wall-tile, .wall-value')]
      .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1)
      .map((box) => `${box.className}: ${box.innerText}`),
  );
}
