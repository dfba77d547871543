import { REGISTER_FORMATS, type RegisterFormat } from '@thrum/protocol';
import { Download } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { download } from '../../lib/download.ts';
import { useAction } from '../../lib/use-action.ts';
import { Segmented } from '../../ui/segmented.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { Failure } from '../../ui/failure.tsx';
import { useRegisterTexts } from './texts.ts';

const FORMATS = REGISTER_FORMATS.map((value) => ({ value, label: value.toUpperCase() }));

export function DownloadSection(): ReactElement {
  const text = useRegisterTexts();
  const [format, setFormat] = useState<RegisterFormat>('xlsx');
  const saving = useAction({
    mutationFn: (stem: string) => download(`/api/v2/register/${stem}.${format}`),
  });
  const button = (stem: string, label: string): ReactElement => (
    <button type="button" className="button" disabled={saving.isPending} onClick={() => saving.mutate(stem)}>
      <Download />
      {label}
    </button>
  );
  return (
    <SettingsSection title={text('download')} lead={text('downloadLead')}>
      <div className="register-actions">
        <Segmented label={text('format')} value={format} options={FORMATS} onChange={setFormat} />
        {button('asset-register', text('downloadRegister'))}
        {button('template', text('downloadTemplate'))}
      </div>
      {saving.error && <Failure key={saving.submittedAt} error={saving.error} />}
    </SettingsSection>
  );
}
