import { AXES, type MappingOptions } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { Field } from '../../ui/form.tsx';
import { useEditorTexts } from '../../ui/mapping-texts.ts';
import { SelectField } from '../../ui/select-field.tsx';
import type { Draft } from './draft.ts';

const DATE_ORDERS = ['dmy', 'mdy'] as const;

interface MoreOptionsProps {
  draft: Draft;
  onChange: (part: MappingOptions) => void;
}

export function MoreOptions({ draft: { preset, options }, onChange }: MoreOptionsProps): ReactElement {
  const text = useEditorTexts();
  const zones = new Set(['UTC', options.time_zone ?? 'UTC', ...Intl.supportedValuesOf('timeZone')]);
  return (
    <details className="more-options">
      <summary>{text('more')}</summary>
      <div className="field-pair">
        {preset !== 'custom' && (
          <SelectField
            name="options.axis"
            label={text('axis')}
            value={options.axis ?? 'worst'}
            onChange={({ target }) => onChange({ axis: AXES.find((axis) => axis === target.value) })}
          >
            {AXES.map((axis) => (
              <option key={axis} value={axis}>
                {axis === 'worst' ? text('worst') : axis.toUpperCase()}
              </option>
            ))}
          </SelectField>
        )}
        <SelectField
          name="options.time_zone"
          label={text('timeZone')}
          value={options.time_zone ?? ''}
          onChange={({ target }) => onChange({ time_zone: target.value || undefined })}
        >
          <option value="">{text('companyZone')}</option>
          {[...zones].sort().map((zone) => (
            <option key={zone}>{zone}</option>
          ))}
        </SelectField>
        <SelectField
          name="options.date_order"
          label={text('dateOrder')}
          value={options.date_order ?? ''}
          onChange={({ target }) =>
            onChange({ date_order: DATE_ORDERS.find((order) => order === target.value) })
          }
        >
          <option value="">{text('notSet')}</option>
          {DATE_ORDERS.map((order) => (
            <option key={order} value={order}>
              {text(order)}
            </option>
          ))}
        </SelectField>
        <Field
          name="options.battery_low"
          label={text('batteryLow')}
          type="number"
          step="any"
          min={0}
          defaultValue={options.battery_low}
          onChange={({ target }) => onChange({ battery_low: Number(target.value) || undefined })}
        />
      </div>
    </details>
  );
}
