import { isWrongClock, toDataIndex, unitsFor } from '@thrum/domain';
import { previewRequestSchema, previewSchema } from '@thrum/protocol';
import {
  checkTimeZone,
  languageOf,
  membershipOf,
  notFound,
  translate,
  type Api,
} from '../../platform/index.ts';
import { decodeMapped } from '../mappings/decode-mapped.ts';
import { SparkplugDecoder } from '../sparkplug/decoder.ts';
import type { DecodeRouteDependencies } from './mapping-routes.ts';

const MAX_READINGS = 500;
const MAX_PROBLEMS = 20;

export function previewRoute(api: Api, { findDecodeSettings }: DecodeRouteDependencies): void {
  api.post(
    '/api/v2/mappings/preview',
    {
      config: { access: 'engineer' },
      schema: {
        summary: 'What a mapping would make of a message; nothing is stored',
        body: previewRequestSchema,
        response: { 200: previewSchema },
      },
    },
    (request) => {
      const { mapping, topic, payload, encoding } = request.body;
      checkTimeZone('mapping.options.time_zone', mapping.options.time_zone);
      const settings = findDecodeSettings(membershipOf(request).companyId);
      if (!settings) throw notFound('company');
      const arrival = Date.now();
      const message = {
        topic,
        arrival,
        payload: Buffer.from(payload, encoding === 'text' ? 'utf8' : 'base64'),
      };
      const { reports, problems, unmappedNames, remark } =
        mapping.preset === 'sparkplug-b'
          ? new SparkplugDecoder(mapping).decode(message, settings)
          : decodeMapped(mapping, message, settings);

      const readings = reports.flatMap(({ gateway, rows }) =>
        rows.flatMap(({ sensor, time, values, battery }) =>
          values.map(({ parameter, value }) => ({
            gateway,
            sensor,
            data_index: toDataIndex(parameter),
            value,
            unit: (parameter === 'battery' ? battery?.unit : undefined) ?? unitsFor(parameter)[0] ?? '',
            time: time === null || isWrongClock(time, arrival) ? null : time,
          })),
        ),
      );
      return {
        readings: readings.slice(0, MAX_READINGS),
        problems: [...problems.slice(0, MAX_PROBLEMS), ...(remark ? [remark] : [])].map((problem) =>
          translate(problem, languageOf(request)),
        ),
        unread: [...unmappedNames],
      };
    },
  );
}
