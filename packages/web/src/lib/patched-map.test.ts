import { expect, it } from 'vitest';
import { PatchedMap } from './patched-map.ts';

it('holds what a map would hold after any changes, and leaves earlier versions as they were', () => {
  const plain = new Map();
  const versions = [];
  let patched = new PatchedMap();
  for (let step = 0; step < 1500; step++) {
    const [key, value] = [`key ${(step * 7) % 900}`, step % 11 === 0 ? undefined : step];
    patched = patched.with([[key, value]]);
    if (value === undefined) plain.delete(key);
    else plain.set(key, value);
    expect(patched.get(key)).toBe(value);
    if (step % 100 === 0) versions.push([patched, new Map(plain)]);
  }
  for (const [version, expected] of versions)
    expect(Object.fromEntries(version)).toEqual(Object.fromEntries(expected));
});
