// These steps edit the hierarchy as an engineer does, in English. Each step starts and ends on a page.
import { expect } from 'vitest';
import { expectSensor, HEALTHY, keepPublishing, sensorOn } from './screen.ts';

const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

export const LOGO = { name: 'logo.png', mimeType: 'image/png', buffer: PNG };

export const buttonOn = (within, name) => within.getByRole('button', { name, exact: true });

export const heading = (page, name) => page.getByRole('heading', { level: 1, name, exact: true });

export async function openDialog(page, button, within = page) {
  await buttonOn(within, button).click();
  return page.getByRole('dialog');
}

/** The keys are the API's field names. `{label}` chooses an option, `true` ticks a box, and a file is uploaded. */
export async function fillIn(dialog, fields) {
  for (const [name, value] of Object.entries(fields)) {
    const control = dialog.locator(`[name="${name}"]`);
    if (value === true) await control.check();
    else if (value.label) await control.selectOption(value);
    else if (value.buffer) await control.setInputFiles(value);
    else await control.fill(String(value));
  }
}

export async function submit(dialog, fields = {}) {
  await fillIn(dialog, fields);
  await dialog.locator('[type=submit]').click();
  await dialog.waitFor({ state: 'detached' });
}

export async function runDialog(page, button, fields, within = page) {
  await submit(await openDialog(page, button, within), fields);
}

async function follow(page, name) {
  await page.locator('main').getByRole('link', { name, exact: true }).click();
  await heading(page, name).waitFor();
}

/** Makes the area Hall, its Actuator Pump and that one's Actuator Type Motor, and returns their pages' addresses. */
export async function makeMachine(page) {
  await page.goto('/app/devices');
  await runDialog(page, 'Create Area', { name: 'Hall', logo: LOGO });
  await heading(page, 'Hall').waitFor();
  const area = page.url();

  const type = { label: 'Electric Actuator' };
  await runDialog(page, 'Create Actuator', { name: 'Pump', type, location: 'Bay 1' });
  await follow(page, 'Pump');
  const device = page.url();

  const nameplate = { name: 'Motor', type: 'Induction', series: 'IM-1', location: 'Top' };
  await runDialog(page, 'Create Actuator Type', nameplate);
  await follow(page, 'Motor');
  return { area, device, actuator: page.url() };
}

/** Makes the sensor Bearing, which ends on Home, and sees it live. The gateway publishes until the test ends. */
export async function addLiveSensor(page, machine, gateway, code = 'P1-DE') {
  await page.goto(machine.actuator);
  await runDialog(page, 'Create Sensor', { name: 'Bearing', uuid: code, location: 'Drive end' });
  await page.waitForURL('**/app/home');
  await keepPublishing(gateway, code, HEALTHY);
  await expectSensor(page, code, 'Good, fresh');
}

/** Renames all four levels, from the sensor upwards. */
export async function editEachLevel(page, machine, code = 'P1-DE') {
  await page.goto(machine.actuator);
  await runDialog(page, 'Edit Sensor: Bearing', { name: 'Front bearing' });
  await page.waitForURL('**/app/home');
  expect(await sensorOn(page, code).innerText()).toContain('Front bearing');

  for (const [address, button, name] of [
    [machine.actuator, 'Edit Actuator Type', 'Main motor'],
    [machine.device, 'Edit Actuator', 'Feed pump'],
    [machine.area, 'Edit Area', 'North hall'],
  ]) {
    await page.goto(address);
    await runDialog(page, button, { name });
    await heading(page, name).waitFor();
  }
}

/** Deletes from the sensor upwards. Each delete leads to the page above, and its own page is no longer found. */
export async function deleteEachLevel(page, machine, code = 'P1-DE') {
  await page.goto(machine.actuator);
  const card = sensorOn(page, code);
  await card.getByRole('button', { name: /^Delete Sensor/ }).click();
  await submit(page.getByRole('dialog'), { ignore: true });
  await card.waitFor({ state: 'detached' });

  for (const [button, above] of [
    ['Delete Actuator Type', machine.device],
    ['Delete Actuator', machine.area],
    ['Delete Area', machine.area.replace(/\/area\/.*/, '')],
  ]) {
    await runDialog(page, button);
    await page.waitForURL(above);
  }
  await page.goto(machine.area);
  await page.locator('[data-page=not-found]').waitFor();
}
