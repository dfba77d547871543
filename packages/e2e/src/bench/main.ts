// `pnpm bench [part…]` drives the built product from outside, and prints what it measures.
import { availableParallelism, cpus } from 'node:os';
import { benchTrends } from './trends.ts';
import { benchWall } from './wall.ts';

const PARTS = { wall: benchWall, trends: benchTrends };

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!wanted.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`Name any of these parts, or none for all: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node.js ${process.version}`);
for (const name of wanted) await PARTS[name]();
