import { type ReactElement, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { sleep } from '../lib/async.ts';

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
    await sleep(CONFIRMATION_MS);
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

/** Copies an element's text. If that is refused, the text is left selected for the user to copy. */
async function copyTextOf(element: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(element.textContent);
    return true;
  } catch {
    getSelection()?.selectAllChildren(element);
    // oxlint-disable-next-line typescript/no-deprecated -- over plain http there is no Clipboard API
    return document.execCommand('copy');
  }
}
