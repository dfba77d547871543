import './verdict.css';
import { CircleCheck, CircleDashed, CircleX, LoaderCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { defineTexts } from '../lib/i18n/define-texts.ts';

const SHAPES = { well: CircleCheck, failed: CircleX, pending: LoaderCircle, unknown: CircleDashed };
export type Verdict = keyof typeof SHAPES;

const useTexts = defineTexts('verdict', {
  en: { well: 'Working', failed: 'Not working', pending: 'Checking…', unknown: 'Not checked' },
  id: { well: 'Berfungsi', failed: 'Tidak berfungsi', pending: 'Memeriksa…', unknown: 'Tidak diperiksa' },
  ja: { well: '正常', failed: '障害あり', pending: '確認中…', unknown: '未確認' },
});

/** Whether a part of Thrum itself works, as against a machine's health. */
export function VerdictMark({ verdict }: { verdict: Verdict }): ReactElement {
  const text = useTexts();
  const Shape = SHAPES[verdict];
  return (
    <span className="verdict" data-verdict={verdict}>
      <Shape />
      {text(verdict)}
    </span>
  );
}
