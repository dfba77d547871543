interface KeyStore {
  read(key: string): string | null;
  /** Returns null for a missing or damaged entry. */
  readJson(key: string): unknown;
  write(key: string, text: string | null): void;
}

/** A kiosk or a private window may forbid storage. The client still works then, but forgets everything on a reload. */
function safeStore(storage: () => Storage): KeyStore {
  const attempt = <T>(action: () => T): T | null => {
    try {
      return action();
    } catch {
      return null;
    }
  };
  return {
    read: (key) => attempt(() => storage().getItem(key)),
    readJson: (key) => attempt((): unknown => JSON.parse(storage().getItem(key) ?? 'null')),
    write(key, text) {
      attempt(() => (text === null ? storage().removeItem(key) : storage().setItem(key, text)));
    },
  };
}

export const tabStore = safeStore(() => sessionStorage);
export const browserStore = safeStore(() => localStorage);
