/** A company as the pipeline holds it, before any reading. */
export const emptyCompany = () => ({
  id: 1,
  timeZone: 'UTC',
  gateways: new Map(),
  sensors: new Map(),
  routes: new Map(),
  ignored: new Set(),
  allIgnored: new Set(),
});
