export { Seeding } from './seeding.ts';
