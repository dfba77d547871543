const HOUR_MS = 3_600_000;

/** Readings are told apart by value, and also by time where the gateway gave one. */
function compare(sent, stored) {
  const isTimed = sent[0].time !== undefined;
  const keyOf = ({ time, value }) => (isTimed ? `${value} at ${time}` : String(value));
  const unseen = new Set(sent.map(keyOf));
  const surplus = stored.map(keyOf).filter((key) => !unseen.delete(key));
  return [...[...unseen].map((key) => `lost ${key}`), ...surplus.map((key) => `doubled or altered ${key}`)];
}

/** Lists every way in which /readings and /trend differ from what was acknowledged, one line each. */
export async function audit(api, acknowledged) {
  const range = { from: Date.now() - HOUR_MS, to: Date.now() + HOUR_MS, points: 120 };
  const findings = [];
  for (const [sensor, sent] of acknowledged) {
    const differences = compare(sent, await api.readings(sensor, 'temperature'));
    const points = await api.trend(sensor, 'temperature', range);
    const counted = points.reduce((sum, { count }) => sum + count, 0);
    if (counted !== sent.length) differences.push(`its trend counts ${counted} of ${sent.length}`);
    findings.push(...differences.map((difference) => `${sensor}: ${difference}`));
  }
  return findings;
}
