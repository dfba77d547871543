import { needs } from '@thrum/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { seriousFindings } from './axe.ts';
import { furnishPlant, memberRoutes, visitorRoutes } from './every-route.fixture.ts';
import { openPage, submitSignIn, useProduct } from './screen.ts';

const NOWHERE = '/no/such/page';
const [LAPTOP, PHONE] = [
  { width: 1280, height: 800 },
  { width: 360, height: 740 },
];
const TOUR_MS = 400_000;

/** Names that every language leaves as they are. */
const PROPER_NAMES = /Bahasa Indonesia|Test gateway/g;

/** What a person or a screen reader is given, but for code and for parts marked as another language. */
function wordsOnPage() {
  const { lang } = document.documentElement;
  return [...document.body.querySelectorAll('*')]
    .filter((element) => !element.closest('code, pre, .textLayer') && element.closest('[lang]').lang === lang)
    .flatMap((element) => [
      ...[...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : '')),
      ...['aria-label', 'placeholder', 'title', 'alt'].map((name) => element.getAttribute(name) ?? ''),
    ]);
}

describe.runIf(needs('chromium'))('every route', () => {
  const product = useProduct();
  let plant;
  let english;
  beforeAll(async () => (plant = await furnishPlant(product)));
  afterAll(() => plant?.stop());

  /** Goes to each route, and gives every fault met and every phrase of two words or more. */
  async function tour({ locale, theme, viewport }, goTo) {
    const page = await openPage(product, { locale, viewport });
    await page.addInitScript((chosen) => localStorage.setItem('currentTheme', chosen), theme);
    const [faults, phrases] = [[], new Map()];
    page.on('console', (line) => line.type() === 'error' && faults.push(`${page.url()}: ${line.text()}`));

    async function inspect(path) {
      await goTo(page, path);
      await page.locator('h1').first().waitFor();
      await expect.poll(() => page.locator('.skeleton').count(), { message: path }).toBe(0);
      const found = await seriousFindings(page);
      const notFound = (await page.locator('[data-page=not-found]').count()) > 0;
      if (notFound !== (path === NOWHERE)) found.push('not found');
      if ((await page.evaluate(() => document.documentElement.scrollWidth)) > viewport.width)
        found.push('too wide');
      faults.push(...found.map((fault) => `${path}: ${fault}`));
      for (const text of await page.evaluate(wordsOnPage))
        if (/[a-z]{2,} [a-z]{2,}/i.test(text.replace(PROPER_NAMES, ''))) phrases.set(text, path);
    }

    await page.goto('/');
    await page.waitForURL('/login');
    const links = await plant.accountLinks(locale);
    for (const path of [...visitorRoutes(plant.ids, links), NOWHERE]) await inspect(path);
    await page.goto('/login');
    await submitSignIn(page);
    await page.waitForURL('/app/**');
    for (const path of memberRoutes(plant.ids)) await inspect(path);
    expect(await page.locator('html').getAttribute('lang')).toBe(locale);
    return { faults, phrases };
  }

  it(
    'opens from a deep link in English, with no console error or serious axe finding',
    async () => {
      const settings = { locale: 'en', theme: 'light', viewport: LAPTOP };
      const { faults, phrases } = await tour(settings, (page, path) => page.goto(path));
      english = phrases;
      expect(faults).toEqual([]);
    },
    TOUR_MS,
  );

  /** As Back and Forward do, which spares loading the client again. */
  const withinClient = (page, path) =>
    page.evaluate(async (to) => {
      history.pushState(null, '', to);
      dispatchEvent(new PopStateEvent('popstate'));
      await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
    }, path);

  it.each([
    { locale: 'id', theme: 'dark', viewport: PHONE },
    { locale: 'ja', theme: 'dark', viewport: PHONE },
  ])(
    'is wholly in $locale, dark and 360 px wide, and as free of faults',
    async (settings) => {
      const { faults, phrases } = await tour(settings, withinClient);
      expect(faults).toEqual([]);
      expect(english.size).toBeGreaterThan(100);
      expect([...phrases].filter(([text]) => english.has(text))).toEqual([]);
    },
    TOUR_MS,
  );
});
