import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const SOURCE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

async function loadAxe(page) {
  if (await page.evaluate(() => 'axe' in globalThis)) return;
  // This is twice as fast as `page.evaluate`, which makes the page parse the source a second time.
  const session = await page.context().newCDPSession(page);
  await session.send('Runtime.evaluate', { expression: SOURCE });
  await session.detach();
}

async function runSeriousRules() {
  const { axe } = globalThis;
  // A finding has the impact of its rule, so the milder rules need not run.
  const mild = axe._audit.rules.filter(({ impact }) => impact === 'minor' || impact === 'moderate');
  const rules = Object.fromEntries(mild.map(({ id }) => [id, { enabled: false }]));
  const { violations } = await axe.run({ rules, resultTypes: ['violations'], selectors: false });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

export async function seriousFindings(page) {
  await loadAxe(page);
  return page.evaluate(runSeriousRules);
}
