const NOT_FINITE_OR_STRING = /"(?:[^"\\]|\\.)*"?|[+-]?\b(?:nan|inf(?:inity)?)\b/gi;

/** Without a byte order mark, surrounding space or the NULs that pad a C buffer. */
export function payloadText(payload: Buffer): string {
  let end = payload.length;
  while (end > 0 && payload[end - 1] === 0) end--;
  return payload.toString('utf8', 0, end).trim();
}

function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Undefined if it is not JSON. Firmware prints a bare NaN for a failed probe, which spoils only that field. */
export function parseJson(text: string): unknown {
  return (
    tryJson(text) ??
    tryJson(text.replace(NOT_FINITE_OR_STRING, (found) => (found[0] === '"' ? found : '"NaN"')))
  );
}

export function isObject(json: unknown): json is Record<string, unknown> {
  return typeof json === 'object' && json !== null && !Array.isArray(json);
}
