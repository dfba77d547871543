/** A sensor's name without that of its machine, with which people often begin it. Empty if that is all of it. */
export function withinMachine(sensorName: string, machineName: string): string {
  const rest = sensorName.startsWith(machineName) ? sensorName.slice(machineName.length) : null;
  return rest !== null && /^($|[\s,:;·、])/.test(rest) ? rest.replace(/^[\s,:;·、–-]+/, '') : sensorName;
}
