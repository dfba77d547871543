// A mapping may use this subset of JSONPath. The subset has no expressions, so a path cannot run code and takes one
// pass to evaluate.
export type PathStep =
  | { kind: 'key'; key: string }
  | { kind: 'index'; index: number }
  /** Selects every item of an array, or every member of an object. */
  | { kind: 'each' }
  /** Selects the items or members whose field `key` equals this text or number. */
  | { kind: 'where'; key: string; equals: string };

export interface JsonPath {
  steps: PathStep[];
  /** A path that ends in ~ selects the name of what it finds, not the value. */
  name: boolean;
}

const QUOTED = String.raw`"(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"|'[^']*'`;
const PLAIN = String.raw`[\p{L}\p{N}_-]+`;
const PLAIN_KEY = new RegExp(`^${PLAIN}$`, 'u');
const STEP = new RegExp(
  [
    String.raw`(?<each>\.\*|\[\*\])`,
    String.raw`\.(?<plain>${PLAIN})`,
    String.raw`\[(?<index>-?\d{1,6})\]`,
    String.raw`\[(?<quoted>${QUOTED})\]`,
    String.raw`\[\?@(?:\.(?<member>${PLAIN})|\[(?<quotedMember>${QUOTED})\]) ?== ?(?<equals>${QUOTED}|-?\d+)\]`,
  ].join('|'),
  'uy',
);

function unquote(text = ''): string {
  if (text.startsWith('"')) return JSON.parse(text) as string;
  return text.startsWith("'") ? text.slice(1, -1) : text;
}

function parseStep(parts: Partial<Record<string, string>>): PathStep {
  if (parts.each) return { kind: 'each' };
  if (parts.index) return { kind: 'index', index: Number(parts.index) };
  if (parts.equals)
    return {
      kind: 'where',
      key: unquote(parts.member ?? parts.quotedMember),
      equals: unquote(parts.equals),
    };
  return { kind: 'key', key: unquote(parts.plain ?? parts.quoted) };
}

/**
 * Parses a path such as `$.rows[*].temp`, `$["X-Axis"][0]`, `$.tags[?@.name=="rms"].value` or `$.*~`. Returns null if
 * the text is not a valid path.
 */
export function parsePath(text: string): JsonPath | null {
  if (!text.startsWith('$')) return null;
  const path: JsonPath = { steps: [], name: text.endsWith('~') };
  const end = text.length - Number(path.name);
  for (STEP.lastIndex = 1; STEP.lastIndex < end;) {
    const parts = STEP.exec(text)?.groups;
    if (!parts) return null;
    path.steps.push(parseStep(parts));
  }
  return path.name && path.steps.length === 0 ? null : path;
}

/**
 * Lists the names along a path, starting at the value. An item's label, such as rms in `[?@.name=="rms"].value`, is
 * part of the value's name.
 */
export function namesAlong(steps: PathStep[]): string[] {
  const [own = '', ...parents] = steps.flatMap((step) => (step.kind === 'key' ? step.key : [])).reverse();
  const [label = '', ...labels] = steps
    .flatMap((step) => (step.kind === 'where' ? step.equals : []))
    .reverse();
  return [`${label} ${own}`, ...labels, ...parents];
}

const formatMember = (key: string): string => (PLAIN_KEY.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`);

function formatStep(step: PathStep): string {
  switch (step.kind) {
    case 'key':
      return formatMember(step.key);
    case 'index':
      return `[${step.index}]`;
    case 'each':
      return '[*]';
    case 'where':
      return `[?@${formatMember(step.key)}==${JSON.stringify(step.equals)}]`;
  }
}

export function formatPath({ steps, name }: JsonPath): string {
  return `$${steps.map(formatStep).join('')}${name ? '~' : ''}`;
}
