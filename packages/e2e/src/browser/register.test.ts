import { readFile } from 'node:fs/promises';
import { needs } from '@thrum/testing';
import { describe, expect, it } from 'vitest';
import { buttonOn, heading } from './hierarchy.fixture.ts';
import { expectSensor, HEALTHY, keepPublishing, openSignedIn, useProduct } from './screen.ts';

const HEADINGS =
  'Area;Actuator;Actuator Kind;Actuator Location;Actuator Type;Actuator Type Kind;Actuator Type Series;Actuator Type Location;Actuator Type Current;Sensor Code;Sensor Location';

const fileWith = (current) => ({
  name: 'plant.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from(
    `Survey\n${HEADINGS}\nHall;Feed pump;Servo Motor;Bay 1;Motor;Induction;IM-1;Top;${current};P1-DE;Drive end`,
  ),
});

describe.runIf(needs('chromium'))('the asset register', () => {
  const product = useProduct();

  it('shows an error by row, imports the mended file, and downloads what changes nothing', async () => {
    await keepPublishing(await product.thrum.connectGateway(), 'P1-DE', HEALTHY);
    const page = await openSignedIn(product, '/app/devices');
    await page.getByRole('link', { name: 'Import and export' }).click();
    const chooser = page.getByLabel('Choose a file');
    const preview = page.getByRole('region', { name: 'Preview' });

    await chooser.setInputFiles(fileWith('about 12'));
    expect(await preview.getByRole('row', { name: /about 12/ }).innerText()).toMatch(
      /^3\s+I · Actuator Type Current\s+about 12\s+Must be a number/,
    );
    expect(await preview.getByRole('button').allInnerTexts()).toEqual(['Cancel']);

    await chooser.setInputFiles(fileWith('12,5'));
    await preview.getByRole('row', { name: /Create Motor.*12\.5/ }).waitFor();
    await preview.getByRole('row', { name: /Adopt P1-DE/ }).waitFor();
    await buttonOn(preview, 'Import 4 changes').click();
    await page.getByRole('link', { name: 'See the machines' }).click();
    await page.locator('main').getByRole('link', { name: 'Feed pump', exact: true }).click();
    await heading(page, 'Feed pump').waitFor();
    await expectSensor(page, 'P1-DE', 'Good, fresh');

    await page.goto('/app/asset-register');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      buttonOn(page, 'Download register').click(),
    ]);
    const name = download.suggestedFilename();
    expect(name).toBe('asset-register.xlsx');
    await chooser.setInputFiles({ name, mimeType: '', buffer: await readFile(await download.path()) });
    await preview.getByText('This file changes nothing.').waitFor();
    expect(await preview.innerText()).toContain('1 row');
  });
});
