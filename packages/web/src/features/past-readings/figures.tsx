import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export function Figures({ counts }: { counts: [label: string, count: number][] }): ReactElement {
  const { i18n } = useTranslation();
  return (
    <dl className="past-figures">
      {counts.map(([label, count]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{count.toLocaleString(i18n.language)}</dd>
        </div>
      ))}
    </dl>
  );
}

const CODES_NAMED = 20;

export const codeList = (codes: string[]): string =>
  codes.slice(0, CODES_NAMED).join(', ') +
  (codes.length > CODES_NAMED ? ` … (+${codes.length - CODES_NAMED})` : '');
