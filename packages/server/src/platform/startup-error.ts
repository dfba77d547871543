/** The operator can fix the cause of a StartupError. Its message is one line, and says how. */
export class StartupError extends Error {}

export function errorMessage(error: unknown): string {
  // A host name with several addresses fails once for each, and the wrapping error has no message.
  if (error instanceof AggregateError) return errorMessage(error.errors[0]);
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, ' ').trim();
}

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** The message names only the host and port, because the rest of a service's URL may hold a password. */
export function unreachable(service: string, setting: string, url: string, error: unknown): StartupError {
  const host = new URL(url).host || 'its socket';
  return new StartupError(
    `Cannot use ${service} at ${host} (${errorMessage(error)}). Check that it is running and that ${setting} is right.`,
  );
}

export function cannotKeepData(dataDir: string, error: unknown): StartupError {
  return new StartupError(
    `Cannot keep data in ${dataDir} (${errorMessage(error)}). Set THRUM_DATA_DIR to a folder that this user can write.`,
  );
}

export function cannotListen(host: string, port: number, setting: string, error: unknown): StartupError {
  switch (errorCode(error)) {
    case 'EADDRINUSE':
      return new StartupError(
        `Port ${port} is in use. Stop the program that has it, or set ${setting} to another port.`,
      );
    case 'EACCES':
      return new StartupError(
        `This user may not listen on port ${port}. Set ${setting} to a port above 1023.`,
      );
    default:
      return new StartupError(
        `Cannot listen on ${host} (${errorMessage(error)}). Set THRUM_HOST to an address of this machine, or 0.0.0.0 for all.`,
      );
  }
}
