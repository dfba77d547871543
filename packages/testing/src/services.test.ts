import { connect } from 'node:net';
import pg from 'pg';
import { describe, expect, it, onTestFinished } from 'vitest';
import { needs, startMosquitto, startPostgres, startRedis } from './index.ts';

const isListening = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1');
    socket.once('error', () => resolve(false));
    socket.once('connect', () => socket.end(() => resolve(true)));
  });

async function query(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

for (const [program, start] of [
  ['mosquitto', startMosquitto],
  ['redis-server', startRedis],
  ['postgres', startPostgres],
]) {
  describe.runIf(needs(program))(program, () => {
    it('listens on its port except while halted or stopped', async () => {
      const service = await start();
      onTestFinished(service.stop);
      const listening = [await isListening(service.port)];
      for (const step of [service.halt, service.resume, service.stop]) {
        await step();
        listening.push(await isListening(service.port));
      }
      expect(listening).toEqual([true, false, true, false]);
    });
  });
}

describe.runIf(needs('postgres'))('databases', () => {
  it('are separate, and outlast a halt', async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.stop);
    const [first, second] = await Promise.all([postgres.createDatabase(), postgres.createDatabase()]);
    await query(first, 'create table kept as select 1 as one');
    await postgres.halt();
    await postgres.resume();

    expect(await query(first, 'select * from kept')).toEqual([{ one: 1 }]);
    await expect(query(second, 'select * from kept')).rejects.toThrow('does not exist');
  });
});
