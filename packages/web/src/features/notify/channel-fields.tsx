import { DEFAULT_ROUTING } from '@thrum/domain';
import { type Channel, CHANNEL_KINDS, type ChannelKind } from '@thrum/protocol';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LANGUAGES } from '../../lib/i18n/language.ts';
import { AreasField } from '../../ui/areas-field.tsx';
import { useFieldName } from '../../ui/audit-words.ts';
import { useChannelTexts } from '../../ui/channel-texts.ts';
import { CheckField } from '../../ui/check-field.tsx';
import { Field } from '../../ui/form.tsx';
import { ScheduleField } from '../../ui/schedule-field.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { TargetFields } from './target-fields.tsx';
import { useNotifyTexts } from './texts.ts';

const TIMINGS = [
  ['escalate_minutes', 1440],
  ['remind_minutes', 1440],
  ['group_wait_s', 600],
] as const;

export function ChannelFields({ channel, hasMail }: { channel?: Channel; hasMail: boolean }): ReactElement {
  const { i18n } = useTranslation();
  const [text, label] = [useNotifyTexts(), useFieldName()];
  const choice = useChannelTexts();
  const [kind, setKind] = useState(channel?.kind ?? 'email');
  const routing = channel ?? DEFAULT_ROUTING;
  return (
    <>
      <Field name="name" label={label('name')} defaultValue={channel?.name} maxLength={100} required />
      <SelectField
        name="kind"
        label={choice('kind')}
        value={kind}
        disabled={channel !== undefined}
        onChange={({ target }) => setKind(target.value as ChannelKind)}
      >
        {CHANNEL_KINDS.map((one) => (
          <option key={one} value={one}>
            {choice(one)}
          </option>
        ))}
      </SelectField>
      <TargetFields kind={kind} channel={channel} hasMail={hasMail} />
      <SelectField
        name="language"
        label={label('language')}
        defaultValue={channel?.language ?? i18n.language}
      >
        {LANGUAGES.map(({ code, name }) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </SelectField>
      <CheckField name="enabled" label={label('enabled')} defaultChecked={channel?.enabled ?? true} />

      <h3 className="channel-heading">{text('which')}</h3>
      <SelectField name="min_severity" label={label('min_severity')} defaultValue={routing.min_severity}>
        <option value="warning">{choice('anySeverity')}</option>
        <option value="critical">{choice('criticalOnly')}</option>
      </SelectField>
      <AreasField
        label={label('areas')}
        everywhereLabel={text('everywhere')}
        initial={channel?.areas ?? null}
      />

      <h3 className="channel-heading">{text('when')}</h3>
      <ScheduleField
        name="shifts"
        label={label('shifts')}
        hint={text('shiftsHint')}
        initial={routing.shifts}
      />
      {TIMINGS.map(([name, max]) => (
        <Field
          key={name}
          name={name}
          type="number"
          min={0}
          max={max}
          required
          label={label(name)}
          hint={text(`${name}Hint`)}
          defaultValue={routing[name]}
        />
      ))}
    </>
  );
}
