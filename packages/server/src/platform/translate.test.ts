import { joinTexts, msg } from '@thrum/domain';
import { expect, test } from 'vitest';
import { inEnglish, readSerializedText, serializeText, translate } from './translate.ts';

test.each(['{{company}}', '{{x}}', '$t(validation:code.empty)', '<b>A & B</b>', "$& $' $1", ''])(
  'a value that holds %j comes out as it was typed',
  (typed) => {
    const invitation = msg('server-mail:invitation.body', { inviter: typed, company: 'Mill', role: typed });
    expect(inEnglish(invitation)).toBe(
      `${typed} invites you to Mill on Thrum, with the role ${typed}. Open this link to accept:`,
    );
    const problem = msg('server-rejections:location.field', { field: typed, problem: typed });
    expect(translate(msg('server-rejections:location.row', { row: 2, problem }), 'ja')).toBe(
      `2 行目: "${typed}": ${typed}`,
    );
  },
);

test('a count chooses the plural form of each language', () => {
  const summaries = (language) =>
    [2, 1, 0].map((count) => translate(msg('server-notifications:summary.alarms', { count }), language));
  expect(summaries('en')).toEqual(['2 alarms', '1 alarm', '0 alarms']);
  expect(summaries('ja')).toEqual(['アラーム 2 件', 'アラーム 1 件', 'アラーム 0 件']);
});

test('a list translates its items and its separator', () => {
  const list = joinTexts(
    [msg('server-mail:role.admin'), 'mm/s'],
    msg('server-rejections:value.unitSeparator'),
  );
  expect([translate(list, 'en'), translate(list, 'ja')]).toEqual(['Admin, mm/s', '管理者、mm/s']);
});

test('a text is stored in every language', () => {
  expect(serializeText(msg('validation:field.required'))).toBe(
    '{"en":"Is required.","id":"Wajib diisi.","ja":"必須です。"}',
  );
});

test('a stored text reads as it was written, and in English if it predates the language', () => {
  const stored = '{"en":"Old {{wording}}.","id":"Kata lama."}';
  expect(['id', 'ja'].map((language) => readSerializedText(stored, language))).toEqual([
    'Kata lama.',
    'Old {{wording}}.',
  ]);
});
