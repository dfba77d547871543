import './verdict.css';
import { CircleCheck, CircleDashed, CircleX, LoaderCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

const SHAPES = { well: CircleCheck, failed: CircleX, pending: LoaderCircle, unknown: CircleDashed };
export type Verdict = keyof typeof SHAPES;

/** Whether a part of Thrum itself works, as against a machine's health. */
export function VerdictMark({ verdict }: { verdict: Verdict }): ReactElement {
  const { t } = useTranslation('common');
  const Shape = SHAPES[verdict];
  return (
    <span className="verdict" data-verdict={verdict}>
      <Shape />
      {t(`checkResult.${verdict}`)}
    </span>
  );
}
