import { OUTLINE_TABLES } from '@thrum/protocol';
import { buildCompany } from '../plant/model/build-company.ts';
import { Memory } from './memory.ts';
import { updateState } from './update-state.ts';

/** Makes a company with no sensors yet. `receive` takes one report through the update stage, and returns the batch. */
export function emptyPlant() {
  const log = {
    error({ err }) {
      throw err;
    },
  };
  const memory = new Memory(null, log, 100);
  const { company } = buildCompany({
    company: { id: 1, key: 'plant', thresholds: '{}', alarm_settings: '{}' },
    brokers: [{ id: 0 }],
    ...Object.fromEntries(OUTLINE_TABLES.map((table) => [table, new Map()])),
    ...{ routes: [], ignored: [] },
  });
  memory.plants.replace(company.id, company);
  const apply = (...items) => updateState(memory, { items, commands: [] });

  function receive(report, message) {
    const { gateway: code, status } = report;
    const decoded = { type: 'message', message, company, gatewayCode: code, reports: [report], problems: [] };
    return status
      ? apply({ type: 'gateway-status', company, code, status, message }, decoded)
      : apply(decoded);
  }
  return { memory, company, apply, receive };
}
