import { expect } from 'vitest';

export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

/** Builds a multipart body, in which a Buffer becomes a file and any other object becomes JSON text. */
export function formOf(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (Buffer.isBuffer(value)) form.append(name, new Blob([value], { type: 'image/png' }), 'upload.png');
    else form.append(name, typeof value === 'object' ? JSON.stringify(value) : String(value));
  }
  return form;
}

export const DEVICE = { name: 'Pump', type: 'Electric Actuator', location: 'Bay 1' };
export const ACTUATOR = { name: 'Motor', type: 'Induction', series: 'IM-1', location: 'Top' };

/** Creates an area with an Actuator and its Actuator Type. Each record has the `path` of its own routes. */
export async function newMachine(user) {
  async function create(collection, fields) {
    const { status, body } = await user.call('POST', `/data/api/v1/${collection}/`, formOf(fields));
    expect({ status, body }).toMatchObject({ status: 201, body: { status: 'success' } });
    return { ...body.data, path: `/data/api/v1/${collection}/${encodeURIComponent(body.data.uuid)}/` };
  }
  const area = await create('areas', { name: 'Hall' });
  const device = await create(`${area.uuid}/devices`, DEVICE);
  const actuator = await create(`${device.uuid}/actuators`, ACTUATOR);
  const addSensor = (uuid, fields) =>
    create(`${actuator.uuid}/sensors`, { name: uuid, uuid, location: 'Drive end', ...fields });
  return { area, device, actuator, addSensor };
}
