import { say, type Words } from '@thrum/domain';
import type { z } from 'zod';
import { invalidFields } from './api-error.ts';

type Issue = z.core.$ZodIssue;

const REQUIRED = say('Is required.', 'Wajib diisi.', '必須です。');
const INVALID = say('Is not valid.', 'Tidak sah.', '正しくありません。');
const EXPECTED: Partial<Record<string, Words>> = {
  number: say('Must be a number.', 'Harus berupa angka.', '数値を入力してください。'),
  int: say('Must be a whole number.', 'Harus berupa bilangan bulat.', '整数を入力してください。'),
  string: say('Must be text.', 'Harus berupa teks.', '文字列を入力してください。'),
  boolean: say('Must be true or false.', 'Harus true atau false.', 'true か false を指定してください。'),
  array: say('Must be a list.', 'Harus berupa daftar.', 'リストを指定してください。'),
  object: say('Must be an object.', 'Harus berupa objek.', 'オブジェクトを指定してください。'),
};

function tooSmall({ origin, minimum, inclusive }: z.core.$ZodIssueTooSmall): Words {
  const n = String(minimum);
  if (origin === 'string' || origin === 'array') {
    return minimum === 1
      ? REQUIRED
      : say(
          `Must be at least ${n} characters long.`,
          `Paling sedikit ${n} karakter.`,
          `${n} 文字以上にしてください。`,
        );
  }
  return inclusive
    ? say(`Must be at least ${n}.`, `Paling kecil ${n}.`, `${n} 以上にしてください。`)
    : say(`Must be more than ${n}.`, `Harus lebih dari ${n}.`, `${n} より大きくしてください。`);
}

function tooBig({ origin, maximum }: z.core.$ZodIssueTooBig): Words {
  const n = String(maximum);
  if (origin === 'array')
    return say(`Must have at most ${n} items.`, `Paling banyak ${n} butir.`, `${n} 件以内にしてください。`);
  return origin === 'string'
    ? say(
        `Must be at most ${n} characters long.`,
        `Paling banyak ${n} karakter.`,
        `${n} 文字以内にしてください。`,
      )
    : say(`Must be at most ${n}.`, `Paling besar ${n}.`, `${n} 以下にしてください。`);
}

function wordsFor(issue: Issue): Words {
  if (issue.code === 'custom') return (issue.params?.words as Words | undefined) ?? INVALID;
  if (issue.input === undefined || issue.input === null || issue.input === '') return REQUIRED;
  if (issue.code === 'invalid_type') return EXPECTED[issue.expected] ?? INVALID;
  if (issue.code === 'too_small') return tooSmall(issue);
  if (issue.code === 'too_big') return tooBig(issue);
  if (issue.code !== 'invalid_value') return INVALID;
  const choices = issue.values.map(String).join(', ');
  return say(
    `Must be one of: ${choices}.`,
    `Harus salah satu dari: ${choices}.`,
    `次のいずれかを指定してください: ${choices}。`,
  );
}

/** The input as its schema reads it, or a 400 that names each field at fault in plain words. */
export function validate<Output>(schema: z.ZodType<Output>, input: unknown, whole = 'body'): Output {
  const parsed = schema.safeParse(input, { reportInput: true });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues
    .slice(0, 100)
    .map((issue) => [issue.path.join('.') || whole, wordsFor(issue)] as const);
  throw invalidFields(Object.fromEntries(problems));
}
