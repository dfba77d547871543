import { FileUp } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Field } from '../../ui/form.tsx';

interface PemFieldProps {
  name: 'ca' | 'certificate' | 'key';
  hint: string | undefined;
  stored?: string | null | undefined;
}

export function PemField({ name, hint, stored }: PemFieldProps): ReactElement {
  const { t } = useTranslation('brokers');
  const [pem, setPem] = useState(stored ?? '');
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <Field
      name={name}
      label={t(`field.${name}`)}
      hint={hint}
      control={(props) => (
        <div className="pem-field">
          <textarea
            {...props}
            rows={2}
            wrap="off"
            spellCheck={false}
            autoComplete="off"
            placeholder={`-----BEGIN ${name === 'key' ? 'PRIVATE KEY' : 'CERTIFICATE'}-----`}
            value={pem}
            onChange={({ target }) => setPem(target.value)}
          />
          <button
            type="button"
            className="icon-button"
            title={t('field.readFromFile')}
            aria-label={`${t('field.readFromFile')}: ${t(`field.${name}`)}`}
            onClick={() => chooser.current?.click()}
          >
            <FileUp />
          </button>
          <input
            ref={chooser}
            type="file"
            hidden
            onChange={({ target }) => void target.files?.[0]?.text().then(setPem)}
          />
        </div>
      )}
    />
  );
}
