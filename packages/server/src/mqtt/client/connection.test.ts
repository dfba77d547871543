import { needs, startMosquitto } from '@thrum/testing';
import mqtt from 'mqtt';
import { expect, onTestFinished, test } from 'vitest';
import { Connection } from './connection.ts';

test.runIf(needs('mosquitto'))(
  'a backlog that takes longer than the keep-alive does not end the connection',
  async () => {
    const mosquitto = await startMosquitto();
    onTestFinished(() => mosquitto.stop());
    const [read, lost] = [[], []];
    const connection = new Connection({
      address: { url: mosquitto.url },
      session: { clientId: 'slow', clean: true },
      keepAliveS: 2,
      onClient(client) {
        client.handleMessage = ({ payload }, readOn) => setTimeout(readOn, 100, void read.push(payload));
      },
      onDown: (error) => lost.push(error),
    });
    onTestFinished(() => connection.close());
    await connection.open();
    await connection.client.subscribeAsync('thrum/#');

    const gateway = await mqtt.connectAsync(mosquitto.gatewayUrl());
    for (let n = 0; n < 40; n++) gateway.publish('thrum/plant/GW/S', String(n));
    await gateway.endAsync();
    await expect.poll(() => read.length).toBe(40);
    expect(lost).toEqual([]);
  },
);
