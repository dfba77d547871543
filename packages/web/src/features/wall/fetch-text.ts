const PATIENCE_MS = 5000;

/** Null on any failure. A request left hanging would use up one of the few connections that a browser opens. */
export async function fetchText(path: string, init?: RequestInit): Promise<string | null> {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  try {
    const response = await fetch(path, { ...init, cache: 'no-store', signal: giveUp.signal });
    return response.ok ? await response.text() : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
