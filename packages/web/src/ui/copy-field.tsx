import { type ReactElement, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { copyTextOf } from '../lib/clipboard.ts';
import { pause } from '../lib/pause.ts';

const CONFIRMATION_MS = 500;

interface CopyFieldProps {
  label: string;
  text: string;
  hint?: string | false;
}

export function CopyField({ label, text, hint }: CopyFieldProps): ReactElement {
  const { t } = useTranslation('common');
  const source = useRef<HTMLElement>(null);
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    if (!source.current || !(await copyTextOf(source.current))) return;
    setCopied(true);
    await pause(CONFIRMATION_MS);
    setCopied(false);
  }

  return (
    <div className="field" role="group" aria-label={label}>
      <span>{label}</span>
      <div className="copy-field">
        <code ref={source}>{text}</code>
        <button
          type="button"
          className="button"
          data-copied={copied}
          aria-live="polite"
          onClick={() => void copy()}
        >
          {t(copied ? 'copied' : 'copy')}
        </button>
      </div>
      {hint && <small>{hint}</small>}
    </div>
  );
}
