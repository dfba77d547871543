import { browserStore } from '../../lib/storage.ts';

const inLink = location.hash.slice(1);
const PLAIN_ADDRESS = 'wallSecret';
/** A kiosk may keep starting on a revoked link, so a pairing is remembered for the URL at which it was made. */
const THIS_ADDRESS = PLAIN_ADDRESS + inLink;

export function firstSecret(): string | null {
  return browserStore.read(THIS_ADDRESS) ?? (inLink || null);
}

/** A secret is stored once the server has accepted it. From then on /wall alone opens the same display. */
export function rememberSecret(secret: string): void {
  browserStore.write(PLAIN_ADDRESS, secret);
  if (secret !== inLink) browserStore.write(THIS_ADDRESS, secret);
}
