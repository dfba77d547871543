// These flows do Thrum's job in Node-RED: subscribe, parse, evaluate the limits, keep the latest values and show them.
const EVALUATE = `
const { time, 100: temperature, 101: rms, 107: peak } = msg.payload;
const sensor = msg.topic.slice(msg.topic.lastIndexOf('/') + 1);
const status = rms > 10 || temperature > 90 ? 'Unsatisfactory' : rms > 5 || temperature > 70 ? 'Satisfactory' : 'Good';
const sample = { sensor, time, temperature, rms, peak, status };
context.get('latest').set(sensor, sample);`;
const KEEP_LATEST = `context.set('latest', new Map());`;

export type FlowCode = Record<'initialize' | 'func', string>;

/** `direct` is the flow that one would draw first. `gathering` is tuned for rate, and sends every 50 ms. */
export const FLOWS = {
  direct: { initialize: KEEP_LATEST, func: `${EVALUATE}\nreturn { payload: [sample] };` },
  gathering: {
    initialize: `${KEEP_LATEST}
const waiting = [];
context.set('waiting', waiting);
setInterval(() => waiting.length > 0 && node.send({ payload: waiting.splice(0) }, false), 50);`,
    func: `${EVALUATE}\ncontext.get('waiting').push(sample);`,
  },
};

const TILES = `
<template><div v-for="one in sensors" :key="one.sensor">{{ one.sensor }} {{ one.rms }} {{ one.status }}</div></template>
<script>
export default {
  data: () => ({ sensors: {} }),
  watch: { msg({ payload }) { for (const one of payload) this.sensors[one.sensor] = one; } },
};
</script>`;

export function flowFor(brokerUrl: string, code: FlowCode): object[] {
  const { hostname, port } = new URL(brokerUrl);
  const onTab = (node: object, next?: string): object => ({ ...node, z: 'tab', wires: [next ? [next] : []] });
  return [
    { id: 'tab', type: 'tab', label: 'Plant' },
    {
      id: 'broker',
      type: 'mqtt-broker',
      broker: hostname,
      port,
      protocolVersion: '5',
      keepalive: '60',
      cleansession: true,
      autoConnect: true,
    },
    { id: 'base', type: 'ui-base', path: '/dashboard', includeClientData: false, acceptsClientConfig: [] },
    { id: 'theme', type: 'ui-theme', colors: {}, sizes: {} },
    {
      id: 'page',
      type: 'ui-page',
      name: 'Plant',
      ui: 'base',
      path: '/plant',
      layout: 'grid',
      theme: 'theme',
    },
    { id: 'group', type: 'ui-group', name: 'Sensors', page: 'page', width: 12, height: 1 },
    onTab(
      { id: 'in', type: 'mqtt in', broker: 'broker', topic: 'thrum/#', qos: '1', datatype: 'json' },
      'evaluate',
    ),
    onTab({ id: 'evaluate', type: 'function', outputs: 1, ...code }, 'tiles'),
    onTab({ id: 'tiles', type: 'ui-template', group: 'group', templateScope: 'local', format: TILES }),
  ];
}

export function credentialsFor(brokerUrl: string): object {
  const { username, password } = new URL(brokerUrl);
  return { broker: { user: username, password } };
}
