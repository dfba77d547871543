import { needs } from '@thrum/testing';
import { describe, expect, it } from 'vitest';
import { PLANT, SET_UPS } from '../harness/index.ts';
import { expectSensor, HEALTHY, openSignedIn, recordRequests, sensorOn, useProduct } from './screen.ts';

for (const setUp of SET_UPS) {
  describe.runIf(needs('chromium', ...setUp.programs))(`a card, ${setUp.name}`, () => {
    const product = useProduct(setUp);

    it('appears without a reload, turns Unsatisfactory without a request, and goes stale in silence', async () => {
      const gateway = await product.thrum.connectGateway();
      const page = await openSignedIn(product);
      expect(new URL(page.url()).pathname).toBe('/app/home');
      expect(await page.locator('main').innerText()).toContain('thrum/plant/{gateway}/{sensor}');

      const discovery = recordRequests(page);
      await gateway.publish('P101-DE', HEALTHY);
      await expectSensor(page, 'P101-DE', 'Good, fresh');
      expect(new Set(discovery.map((url) => new URL(url).pathname))).toEqual(
        new Set(['/api/v2/outline', '/api/v2/service', '/data/api/v1/companies']),
      );

      // An alarm would make the bell send a request. Without alarms, any request must come from the card.
      const api = await product.thrum.signIn();
      await api.request('PUT', '/api/v2/service/sensors/P101-DE', { out_of_service: true });
      // The reload makes sure that the requests caused by the sensor's discovery are over.
      await page.reload({ waitUntil: 'networkidle' });
      await gateway.publishAtInterval(['P101-DE'], 1, HEALTHY);
      await expectSensor(page, 'P101-DE', 'Good, fresh');
      const card = sensorOn(page, 'P101-DE');
      expect(await card.innerText()).toMatch(
        /Temperature\s+54\.2\s+°C\s+Vibr \(PEAK\)\s+3\.40\s+mm\/s\s+Vibr \(RMS\)\s+2\.10\s+mm\/s.*\d\d-\d\d-\d{4} \d\d:\d\d/s,
      );

      const requests = recordRequests(page);
      await gateway.publish('P101-DE', { ...HEALTHY, rms: 9.5 });
      await expectSensor(page, 'P101-DE', 'Unsatisfactory, fresh');
      expect(await card.innerText()).toContain('RMS vibration is above 9 mm/s.');

      await expectSensor(page, 'P101-DE', 'Unsatisfactory, stale');
      expect(await card.innerText()).toMatch(/Stale.*\d+ ?s(ec)?.* ago/s);
      expect(requests).toEqual([]);
    });

    if (setUp === PLANT)
      it('is under a banner for as long as the broker is away', async () => {
        const { mosquitto } = product.thrum.services;
        const page = await openSignedIn(product);
        await mosquitto.halt();
        expect(await page.getByRole('alert').innerText()).toContain('Thrum cannot reach the MQTT broker.');
        await mosquitto.resume();
        await expect.poll(() => page.getByRole('alert').count()).toBe(0);
      });
  });
}
