// The part of JSONPath that a mapping may use. It has no expressions, so a path is data and costs one walk.
export type PathStep =
  | { kind: 'key'; key: string }
  | { kind: 'index'; index: number }
  /** Every item of an array, or every member of an object. */
  | { kind: 'each' }
  /** Those of them whose member `key` is this text or number. */
  | { kind: 'where'; key: string; equals: string };

export interface JsonPath {
  steps: PathStep[];
  /** Written as a last ~: the name of what the path finds, instead of its value. */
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

function unquoted(text = ''): string {
  if (text.startsWith('"')) return JSON.parse(text) as string;
  return text.startsWith("'") ? text.slice(1, -1) : text;
}

function stepOf(parts: Partial<Record<string, string>>): PathStep {
  if (parts.each) return { kind: 'each' };
  if (parts.index) return { kind: 'index', index: Number(parts.index) };
  if (parts.equals)
    return {
      kind: 'where',
      key: unquoted(parts.member ?? parts.quotedMember),
      equals: unquoted(parts.equals),
    };
  return { kind: 'key', key: unquoted(parts.plain ?? parts.quoted) };
}

/** Such as `$.rows[*].temp`, `$["X-Axis"][0]`, `$.tags[?@.name=="rms"].value` or `$.*~`. Null if it is no path. */
export function parsePath(text: string): JsonPath | null {
  if (!text.startsWith('$')) return null;
  const path: JsonPath = { steps: [], name: text.endsWith('~') };
  const end = text.length - Number(path.name);
  for (STEP.lastIndex = 1; STEP.lastIndex < end;) {
    const parts = STEP.exec(text)?.groups;
    if (!parts) return null;
    path.steps.push(stepOf(parts));
  }
  return path.name && path.steps.length === 0 ? null : path;
}

/** What the path calls its value, nearest first. An item's label, as in `[?@.name=="rms"].value`, is part of its name. */
export function namesAlong(steps: PathStep[]): string[] {
  const [own = '', ...parents] = steps.flatMap((step) => (step.kind === 'key' ? step.key : [])).reverse();
  const [label = '', ...labels] = steps
    .flatMap((step) => (step.kind === 'where' ? step.equals : []))
    .reverse();
  return [`${label} ${own}`, ...labels, ...parents];
}

const memberText = (key: string): string => (PLAIN_KEY.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`);

function stepText(step: PathStep): string {
  switch (step.kind) {
    case 'key':
      return memberText(step.key);
    case 'index':
      return `[${step.index}]`;
    case 'each':
      return '[*]';
    case 'where':
      return `[?@${memberText(step.key)}==${JSON.stringify(step.equals)}]`;
  }
}

export function formatPath({ steps, name }: JsonPath): string {
  return `$${steps.map(stepText).join('')}${name ? '~' : ''}`;
}
