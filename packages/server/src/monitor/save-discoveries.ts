import { statementsOf, type Queries } from '../platform/database/database.ts';
import type { Batch } from './batch.ts';

function assignIds<Record extends { id: number }>(
  records: Record[],
  keyOf: (record: Record) => string,
  saved: [string, number][],
): void {
  const ids = new Map(saved);
  for (const record of records) {
    const id = ids.get(keyOf(record));
    if (id === undefined) throw new Error(`The database gave no id for ${keyOf(record)}`);
    record.id = id;
  }
}

/** Stores a batch's new and changed records and gives them their ids. A retry gives them anew. */
export async function saveDiscoveries(queries: Queries, batch: Batch): Promise<void> {
  const byCode = ({ companyId, code }: { companyId: number; code: string }): string => `${companyId}/${code}`;
  const identity = ['id', 'company_id as companyId', 'code'] as const;

  for (const gateways of statementsOf([...batch.gateways])) {
    const saved = await queries
      .insertInto('gateways')
      .values(
        gateways.map(({ companyId, code, status, clock }) => ({
          company_id: companyId,
          code,
          name: code,
          status,
          clock,
        })),
      )
      .onConflict((on) =>
        on
          .columns(['company_id', 'code'])
          .doUpdateSet((row) => ({ status: row.ref('excluded.status'), clock: row.ref('excluded.clock') })),
      )
      .returning(identity)
      .execute();
    assignIds(
      gateways,
      byCode,
      saved.map((row) => [byCode(row), row.id]),
    );
  }

  for (const sensors of statementsOf([...batch.sensors])) {
    const saved = await queries
      .insertInto('sensors')
      .values(
        sensors.map(({ companyId, code, gateway }) => ({
          company_id: companyId,
          code,
          name: code,
          gateway_id: gateway?.id ?? null,
        })),
      )
      .onConflict((on) =>
        on
          .columns(['company_id', 'code'])
          .doUpdateSet((row) => ({ gateway_id: row.ref('excluded.gateway_id') })),
      )
      .returning(identity)
      .execute();
    assignIds(
      sensors,
      byCode,
      saved.map((row) => [byCode(row), row.id]),
    );
  }

  for (const series of statementsOf(batch.series)) {
    const saved = await queries
      .insertInto('series')
      .values(
        series.map(({ sensor, parameter }) => ({
          company_id: sensor.companyId,
          sensor_id: sensor.id,
          parameter,
        })),
      )
      // Changes nothing, but returns the row that an earlier try may have committed unheard.
      .onConflict((on) =>
        on
          .columns(['sensor_id', 'parameter'])
          .doUpdateSet((row) => ({ parameter: row.ref('excluded.parameter') })),
      )
      .returning(['id', 'sensor_id', 'parameter'])
      .execute();
    assignIds(
      series,
      ({ sensor, parameter }) => `${sensor.id}/${parameter}`,
      saved.map((row) => [`${row.sensor_id}/${row.parameter}`, row.id]),
    );
  }
}
