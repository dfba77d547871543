import { type DataIndex, metricOf, toParameter } from '@thrum/domain';
import type { MappingKind, MappingOptions, Source, Target } from '@thrum/protocol';
import { useTranslation } from 'react-i18next';
import { useEditorTexts } from './mapping-texts.ts';
import { PRESET_NAMES } from './preset-names.ts';

export function useFormatName(): (preset: MappingKind) => string {
  const text = useEditorTexts();
  return (preset) =>
    preset === 'custom' || preset === 'watch' ? text(`${preset}Kind`) : PRESET_NAMES[preset];
}

/** Such as "× 0.1 − 40 °F". */
export function conversionOf({ scale, offset, unit }: Target): string {
  const shift = offset && `${offset < 0 ? '−' : '+'} ${Math.abs(offset)}`;
  return [scale && `× ${scale}`, shift, unit].filter(Boolean).join(' ');
}

/** The parameter's name on screen. One that a user declared keeps the name that they gave it. */
export function useParameterName(): (index: DataIndex) => string {
  const { t } = useTranslation();
  return (index) => {
    const parameter = toParameter(index);
    const known = parameter === 'battery' || parameter === 'signal' ? parameter : metricOf(parameter);
    return known ? t(`metricName.${known}`) : parameter;
  };
}

/** Each of a mapping's options as the editor labels it, with its value in words. */
export function useOptionWords(): (options: MappingOptions) => Record<string, string | undefined> {
  const { i18n } = useTranslation();
  const text = useEditorTexts();
  const parameterName = useParameterName();

  function place(source: Source): string {
    if ('level' in source) return text('level', { level: source.level });
    return 'path' in source ? source.path : source.text;
  }
  const places = (sources: Source | Source[]): string => [sources].flat().map(place).join(' + ');
  const meaning = (name: string, target: Target): string =>
    `${name} = ${parameterName(target.data_index)} ${conversionOf(target)}`.trim();

  return ({ gateway, sensor, time, values, fields, axis, time_zone, date_order, battery_low }) => ({
    [text('gateway')]: gateway && places(gateway),
    [text('sensor')]: sensor && places(sensor),
    [text('time')]: time ? places(time) : text('timeUnset'),
    [text('choices')]: values?.map((value) => meaning(value.path, value)).join('; '),
    [text('ownNames')]: Object.entries(fields ?? {})
      .map(([name, to]) => meaning(name, typeof to === 'object' ? to : { data_index: to }))
      .join('; '),
    [text('axis')]: !axis || axis === 'worst' ? text('worst') : axis.toUpperCase(),
    [text('timeZone')]: time_zone ?? text('companyZone'),
    [text('dateOrder')]: date_order && text(date_order),
    [text('batteryLow')]: battery_low?.toLocaleString(i18n.language),
  });
}
