export { resetPasswordOffline } from './accounts/offline-reset.ts';
export { VERSION } from './app.ts';
export { readConfig, type Config } from './config.ts';
export { startServer, type RunningServer } from './main.ts';
export { reasonOf, StartupError } from './platform/startup-error.ts';
export type { Seeding } from './seeding.ts';
export type { MachineLayout, PlantLayout } from './assets/plant-layout.ts';
export { readSeries, type SeriesOptions, type SeriesTable } from './platform/spreadsheets/read-series.ts';
