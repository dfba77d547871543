import { ImageIcon, type LucideIcon } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useFile } from '../api/files.ts';
import { useObjectUrl } from '../lib/use-object-url.ts';
import { Field } from '../ui/form.tsx';

interface PictureProps {
  path: string | null;
  /** A newly chosen file is shown instead of the stored picture. */
  file?: File | undefined;
  fallback?: LucideIcon;
}

/** A picture always stands beside a name, so its alternative text is empty. */
export function Picture({ path, file, fallback: Fallback = ImageIcon }: PictureProps): ReactElement {
  const stored = useFile(path);
  const url = useObjectUrl(file ?? stored.data);
  const [unreadable, setUnreadable] = useState<string>();
  return (
    <span className="picture">
      {url && url !== unreadable ? <img src={url} alt="" onError={() => setUnreadable(url)} /> : <Fallback />}
    </span>
  );
}

/** Adds the file `logo` and the flag `remove_logo` to its form. */
export function PictureField({ label, path }: { label: string; path: string | null }): ReactElement {
  const { t } = useTranslation('common');
  const input = useRef<HTMLInputElement>(null);
  const [{ file, removed }, setChoice] = useState<{ file?: File | undefined; removed: boolean }>({
    removed: false,
  });

  function remove(): void {
    if (input.current) input.current.value = '';
    setChoice({ removed: true });
  }

  return (
    <Field
      name="logo"
      label={label}
      hint={t('picture.hint')}
      control={(props) => (
        <div className="picture-field">
          <Picture path={removed ? null : path} file={file} />
          <span className="button file-button">
            {t('picture.choose')}
            <input
              {...props}
              ref={input}
              type="file"
              accept="image/png,image/jpeg,image/gif,image/webp"
              onChange={(event) => setChoice({ file: event.target.files?.[0], removed: false })}
            />
          </span>
          {(file ?? (path && !removed)) && (
            <button type="button" className="button quiet" onClick={remove}>
              {t('picture.remove')}
            </button>
          )}
          {removed && <input type="hidden" name="remove_logo" value="true" />}
        </div>
      )}
    />
  );
}
