import { HOUR_MS, MINUTE_MS } from '@thrum/domain';
import { parse } from 'csv-parse/sync';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { inEachSetUp } from '../server.fixture.ts';

/** Berlin's clocks went back an hour at this instant. */
const CHANGE = Date.UTC(2025, 9, 26, 1);

inEachSetUp((thrum) => {
  const call = (...args) => thrum.admin.call(...args);

  describe('a CSV export', () => {
    const tableAt = async (path, caller = call) => parse((await caller('GET', path)).body, { bom: true });

    beforeEach(async () => {
      await call('PUT', '/api/v2/company', { time_zone: 'Europe/Berlin' });
      await thrum.publish('GW', [
        { sensor: '=A,1', time: CHANGE - HOUR_MS / 2, rms: 1.5, temperature: -4.25 },
        { sensor: '=A,1', time: CHANGE + HOUR_MS / 2, rms: 2 },
        { sensor: '=A,1', time: CHANGE + HOUR_MS / 2 + 1, rms: 3 },
        { sensor: 'B', time: CHANGE + HOUR_MS / 2, rms: 9 },
      ]);
    });

    it("has a column for each series, the plant's clock across a change, and no formula", async () => {
      expect(
        await tableAt('/api/v2/readings.csv?sensor=%3DA,1&sensor=B&data_index=rms&data_index=100'),
      ).toEqual([
        [
          'time',
          'time (Europe/Berlin)',
          "'=A,1 rms (mm/s)",
          "'=A,1 temperature (°C)",
          'B rms (mm/s)',
          'B temperature (°C)',
        ],
        ['2025-10-26T00:30:00.000Z', '2025-10-26 02:30:00.000', '1.5', '-4.25', '', ''],
        ['2025-10-26T01:30:00.000Z', '2025-10-26 02:30:00.000', '2', '', '9', ''],
        ['2025-10-26T01:30:00.001Z', '2025-10-26 02:30:00.001', '3', '', '', ''],
      ]);
    });

    it.each([
      ['minute', '01:30'],
      ['hour', '01:00'],
    ])('gives rollups by the %s', async (resolution, start) => {
      const [headings, ...rows] = await tableAt(
        `/api/v2/readings.csv?sensor=%3DA,1&data_index=101&resolution=${resolution}`,
      );
      expect(headings.slice(2).map((heading) => heading.split(' ').pop())).toEqual([
        'min',
        'mean',
        'max',
        'count',
      ]);
      expect(rows).toHaveLength(2);
      expect(rows[1]).toEqual([`2025-10-26T${start}:00.000Z`, expect.any(String), '2', '2.5', '3', '2']);
    });

    it('finds the rollups on both sides of years with none', async () => {
      const times = [Date.UTC(2001, 1, 1), Date.UTC(2001, 1, 3), Date.UTC(2012, 5, 7, 8, 9)];
      await thrum.publish(
        'GW',
        times.map((time) => ({ sensor: 'RARE', time, rms: 1 })),
      );
      const [, ...rows] = await tableAt('/api/v2/readings.csv?sensor=RARE&data_index=101&resolution=minute');
      expect(rows.map(([time]) => Date.parse(time))).toEqual(times);
    });

    it('joins its pages with nothing missed or repeated, for series of different rates', async () => {
      const start = CHANGE + 5 * HOUR_MS;
      for (let part = 0; part < 12; part++) {
        const steps = Array.from({ length: 1000 }, (_, n) => part * 1000 + n);
        await thrum.publish(
          'GW',
          steps.map((n) => ({
            sensor: 'FAST',
            time: start + n * 10,
            rms: n / 5,
            ...(n % 7 === 0 && { peak: n / 5 }),
          })),
        );
      }
      const [, ...rows] = await tableAt('/api/v2/readings.csv?sensor=FAST&data_index=peak&data_index=rms');
      expect(rows.map((row) => row.slice(2))).toEqual(
        Array.from({ length: 12_000 }, (_, n) => [n % 7 ? '' : String(n / 5), String(n / 5)]),
      );
    });

    it('is fetched with no token from a link, which cannot be altered and soon expires', async () => {
      const { path } = (await call('GET', '/api/v2/readings-link?sensor=B&data_index=101')).body;
      const anyone = thrum.caller();
      expect(await tableAt(path, anyone)).toHaveLength(2);
      expect((await anyone('GET', path.replace('ticket=W', 'ticket=X'))).status).toBe(401);
      vi.setSystemTime(Date.now() + MINUTE_MS);
      const late = await anyone('GET', path).finally(() => vi.useRealTimers());
      expect(late.status).toBe(401);
    });

    it.each(['readings.csv', 'readings-link'])(
      "is a 404 at %s for another company's sensor",
      async (path) => {
        expect((await thrum.rival.call('GET', `/api/v2/${path}?sensor=B&data_index=101`)).status).toBe(404);
      },
    );
  });

  it('a note is listed in its range, open screens are notified of each change, and is audited', async () => {
    await thrum.publish('GW/NOTED', { rms: 1 });
    const { socket } = await thrum.screen({ token: thrum.admin.token });
    let eventCount = 0;
    socket.on('notes', () => eventCount++);
    const path = '/api/v2/sensors/NOTED/notes';
    const listed = async (query = '') => (await call('GET', path + query)).body.notes;

    expect((await call('POST', path, { text: '  ' })).status).toBe(400);
    const note = (await call('POST', path, { text: 'Bearing <b>replaced</b>', time: CHANGE })).body;
    expect(await listed()).toEqual([
      { uuid: note.uuid, time: CHANGE, text: 'Bearing <b>replaced</b>', author: 'admin' },
    ]);
    expect(await listed(`?from=${CHANGE + 1}`)).toEqual([]);
    await call('PATCH', `/api/v2/notes/${note.uuid}`, { text: 'Greased' });
    expect(await listed()).toMatchObject([{ time: CHANGE, text: 'Greased' }]);
    await call('DELETE', `/api/v2/notes/${note.uuid}`);
    expect(await listed()).toEqual([]);

    await expect.poll(() => eventCount).toBe(3);
    const { entries } = (await call('GET', '/api/v2/audit?limit=3')).body;
    expect(entries.map(({ verb, kind, name }) => `${verb} ${kind} ${name}`)).toEqual([
      'delete note NOTED',
      'update note NOTED',
      'create note NOTED',
    ]);
  });

  it('retention is refused out of order, and otherwise outlasts a restart', async () => {
    const set = (raw_days, minute_days, hour_days) =>
      call('PUT', '/api/v2/retention', { raw_days, minute_days, hour_days });
    expect(Object.keys((await set(null, 30, 20)).body.error.fields)).toEqual(['minute_days', 'hour_days']);
    expect((await set(0, 30, null)).status).toBe(400);
    await set('7', 90, '');
    await thrum.restart();
    const { retention, used_bytes } = (await call('GET', '/api/v2/system/storage')).body;
    expect(retention).toEqual({ raw_days: 7, minute_days: 90, hour_days: null });
    expect(used_bytes).toBeGreaterThan(100_000);
  });
});
