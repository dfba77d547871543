import { useQuery } from '@tanstack/react-query';
import { DAY_MS, daysKept, type Parameter, type Retention, TIERS } from '@thrum/domain';
import { Download } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../lib/api.ts';
import { saveLink } from '../../lib/download.ts';
import { textIn } from '../../lib/form-text.ts';
import { useTimeZone } from '../../lib/time-zone.ts';
import { serverNow } from '../../live/server-clock.ts';
import { DialogButton } from '../../ui/modal-button.tsx';
import { FormModal } from '../../ui/modal.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { type Range, usableRange } from './ranges.ts';
import { TimeField, timeIn } from './time-field.tsx';

interface ExportProps {
  sensors: string[];
  parameters: Parameter[];
  range: Range;
}

function ExportModal({
  sensors,
  parameters,
  range,
  onClose,
}: ExportProps & { onClose: () => void }): ReactElement {
  const { t } = useTranslation('sensor');
  const timeZone = useTimeZone();
  const [{ from, to, now }] = useState(() => ({ ...range, now: serverNow() }));
  const { data: retention } = useQuery({
    queryKey: ['retention'],
    queryFn: () => api<Retention>('/api/v2/retention'),
    gcTime: 0,
  });

  async function save(form: FormData): Promise<void> {
    const chosen = usableRange(
      timeIn(form, 'from', from, timeZone),
      timeIn(form, 'to', to, timeZone, 'last'),
    );
    const query = new URLSearchParams({
      from: String(chosen.from),
      to: String(chosen.to),
      resolution: textIn(form, 'resolution'),
    });
    for (const sensor of sensors) query.append('sensor', sensor);
    for (const parameter of parameters) query.append('data_index', parameter);
    saveLink((await api<{ path: string }>(`/api/v2/readings-link?${query.toString()}`)).path);
  }

  const finest =
    retention && (TIERS.find((tier) => from >= now - daysKept(retention, tier) * DAY_MS) ?? 'hour');
  return (
    <FormModal title={t('export.button')} action={t('export.download')} onSubmit={save} onClose={onClose}>
      <p>{sensors.join(', ')}</p>
      <TimeField name="from" label={t('toolbar.from')} initial={from} />
      <TimeField name="to" label={t('toolbar.to')} initial={to} />
      <SelectField
        key={finest}
        name="resolution"
        label={t('export.rows')}
        hint={t('export.rollupHint')}
        defaultValue={finest}
      >
        {TIERS.map((tier) => {
          const days = retention?.[`${tier}_days`];
          return (
            <option key={tier} value={tier}>
              {days
                ? t('export.keptFor', { rows: t(`export.tier.${tier}`), count: days })
                : t(`export.tier.${tier}`)}
            </option>
          );
        })}
      </SelectField>
    </FormModal>
  );
}

export function ExportButton(props: ExportProps): ReactElement {
  const { t } = useTranslation('sensor');
  return (
    <DialogButton icon={Download} label={t('export.button')}>
      {(close) => <ExportModal {...props} onClose={close} />}
    </DialogButton>
  );
}
