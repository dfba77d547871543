import { formOf } from '../plant/machine.fixture.ts';

export const HEADINGS =
  'Area,Actuator,Actuator Type,Sensor Code,Sensor Location,Actuator Kind,Actuator Location,Actuator Type Kind,Actuator Type Series,Actuator Type Location';
export const line = (area, machine, code) =>
  `${area},${machine},Motor,${code},Drive end,Servo Motor,Bay,Induction,IM,Top`;
export const actionsIn = ({ changes }) =>
  changes.map(({ action, level, name }) => `${action} ${level} ${name}`);
export const cellsAtFault = ({ errors }) =>
  errors.map(({ row, column, message }) => [`${column ?? ''}${row}`, message]);

export function registerCalls(thrum) {
  const send = (step, file, { user = thrum.admin, fields, headers } = {}) =>
    user.call(
      'POST',
      `/api/v2/register/${step}`,
      formOf({ ...fields, file: Buffer.from(Array.isArray(file) ? file.join('\n') : file) }),
      headers,
    );
  const preview = async (file, options) => (await send('preview', file, options)).body;
  const exported = async (name = 'asset-register.csv', language = 'en', user = thrum.admin) =>
    (await user.call('GET', `/api/v2/register/${name}`, undefined, { 'accept-language': language })).body;
  const sensor = async (code) => (await thrum.admin.call('GET', `/api/v2/sensors/${code}`)).body.data;
  const imports = async () =>
    (await thrum.admin.call('GET', '/data/api/v1/companies')).body.data[0].events.filter(
      ({ kind }) => kind === 'register',
    );

  return { send, preview, exported, sensor, imports };
}
