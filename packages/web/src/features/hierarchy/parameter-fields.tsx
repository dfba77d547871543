import { type DeclaredParameter, METRIC_UNITS, METRICS, unitOf } from '@thrum/domain';
import { MAX_DECLARED_PARAMETERS, PARAMETER_DEFAULTS } from '@thrum/protocol';
import { Plus, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';

const PARTS = ['name', 'unit', 'min', 'max'] as const;

type Row = Record<(typeof PARTS)[number], string> & { key: number };

function defaultUnit(name: string): string {
  const metric = METRICS.find((one) => one === name.trim().toLowerCase());
  return metric ? METRIC_UNITS[metric] : unitOf(name);
}

/** The unit follows the name until the user types another unit. */
function withPart(row: Row, part: (typeof PARTS)[number], value: string): Row {
  const follows = part === 'name' && row.unit === defaultUnit(row.name);
  return { ...row, ...(follows && { unit: defaultUnit(value) }), [part]: value };
}

const rowOf = ({ min, max, ...named }: DeclaredParameter, key: number): Row => ({
  ...named,
  min: String(min),
  max: String(max),
  key,
});

interface ParameterFieldsProps {
  declared: readonly DeclaredParameter[];
  /** A type such as humidity is suggested as the sensor's first parameter. */
  sensorType: string;
  /** This is the id of a datalist of parameter names. */
  names: string;
}

/** These fields add the lists `unit` and `threshold` to their form. */
export function ParameterFields({ declared, sensorType, names }: ParameterFieldsProps): ReactElement {
  const { t } = useTranslation('hierarchy');
  const [rows, setRows] = useState(() => declared.map(rowOf));
  const controls = {
    name: { list: names, required: true, maxLength: 64, autoCapitalize: 'none' },
    unit: { maxLength: 20, autoCapitalize: 'none' },
    min: { type: 'number', step: 'any', required: true },
    max: { type: 'number', step: 'any', required: true },
  };

  function add(): void {
    const name = rows.length === 0 && unitOf(sensorType) ? sensorType.trim().toLowerCase() : '';
    const key = (rows.at(-1)?.key ?? 0) + 1;
    setRows([...rows, rowOf({ name, unit: defaultUnit(name), ...PARAMETER_DEFAULTS }, key)]);
  }

  return (
    <fieldset className="field-list">
      <legend>{t('form.parameters')}</legend>
      <p className="field-hint">{t('form.parametersHint')}</p>
      {rows.map((row, index) => (
        <div
          key={row.key}
          className="parameter"
          role="group"
          aria-label={t('form.parameterNumber', { number: index + 1 })}
        >
          {PARTS.map((part) => (
            <label key={part} className="field">
              <span>{t(`form.parameter.${part}`)}</span>
              <input
                {...controls[part]}
                autoComplete="off"
                value={row[part]}
                onChange={(event) => setRows(rows.with(index, withPart(row, part, event.target.value)))}
              />
            </label>
          ))}
          <button
            type="button"
            className="icon-button"
            aria-label={t('form.removeParameter')}
            onClick={() => setRows(rows.toSpliced(index, 1))}
          >
            <X />
          </button>
        </div>
      ))}
      <button
        type="button"
        className="button"
        disabled={rows.length >= MAX_DECLARED_PARAMETERS}
        onClick={add}
      >
        <Plus />
        {t('form.addParameter')}
      </button>
      <input type="hidden" name="unit" value={JSON.stringify(rows, ['name', 'unit'])} />
      <input type="hidden" name="threshold" value={JSON.stringify(rows, ['name', 'min', 'max'])} />
    </fieldset>
  );
}
