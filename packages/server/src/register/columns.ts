// The register's columns. Export writes them in this order; import takes any of them, in any order.
import { inEach, LANGUAGE_CODES, METRIC_UNITS, METRICS, say, type Language, type Words } from '@thrum/domain';
import { DEVICE_TYPES, MAX_DECLARED_PARAMETERS, deviceTypeName, type RegisterLevel } from '@thrum/protocol';
import { looseKey, type Value } from '../platform/spreadsheets/cells.ts';

export interface Column {
  level: RegisterLevel;
  /** The API's name for it; rms.maxGood for a threshold, and parameter.0.min for a declared parameter. */
  field: string;
  kind: 'text' | 'number' | 'flag';
  title: Words;
  unit?: string;
  /** Each by its English name, which is the one stored. */
  choices?: Words[];
}

export const BOUNDS = ['maxGood', 'maxSat', 'maxUnsat'] as const;

const LEVEL_NAMES: Record<RegisterLevel, Words> = {
  area: say('Area', 'Area', 'エリア'),
  device: say('Actuator', 'Aktuator', 'アクチュエータ'),
  actuator: say('Actuator Type', 'Tipe Aktuator', 'アクチュエータタイプ'),
  sensor: say('Sensor', 'Sensor', 'センサー'),
};

const NAME = say('Name', 'Nama', '名');
const KIND = say('Kind', 'Jenis', '種類');
const LOCATION = say('Location', 'Lokasi', '場所');
const INTERFACE = say('Interface', 'Antarmuka', 'インターフェース');
const PINS = say('Pins', 'Pin', 'ピン');
const METRIC_NAMES = {
  temperature: say('Temperature', 'Suhu', '温度'),
  rms: say('RMS', 'RMS', 'RMS'),
  peak: say('Peak', 'Puncak', 'ピーク'),
  sound: say('Sound', 'Suara', '音'),
};
const BOUND_NAMES = {
  maxGood: say('Max Good', 'Maks Baik', '良好の上限'),
  maxSat: say('Max Satisfactory', 'Maks Cukup', '注意しきい値'),
  maxUnsat: say('Max Unsatisfactory', 'Maks Buruk', '異常しきい値'),
};

/** Indonesian puts the owner last. */
const ofOwner = (owner: Words, part: Words): Words =>
  say(`${owner.en} ${part.en}`, `${part.id} ${owner.id}`, `${owner.ja}${part === NAME ? '' : ' '}${part.ja}`);

const ofKind =
  (kind: Column['kind']) =>
  (level: RegisterLevel, field: string, part: Words, unit?: string): Column => ({
    ...{ level, field, kind, title: ofOwner(LEVEL_NAMES[level], part) },
    ...(unit && { unit }),
  });
const [text, number, flag] = [ofKind('text'), ofKind('number'), ofKind('flag')];

const named = (level: RegisterLevel): Column => ({
  level,
  field: 'name',
  kind: 'text',
  title: LEVEL_NAMES[level],
});

/** The column that says which record of its level a row is about. */
export const KEY_COLUMNS: Record<RegisterLevel, Column> = {
  area: named('area'),
  device: named('device'),
  actuator: named('actuator'),
  sensor: text('sensor', 'uuid', say('Code', 'Kode', 'コード')),
};

/** It helps to tell discovered sensors apart. Only a reading says which gateway a sensor reports through. */
export const GATEWAY_COLUMN: Column = {
  ...text('sensor', 'gateway', NAME),
  title: say('Gateway (read only)', 'Gateway (hanya baca)', 'ゲートウェイ（参照のみ）'),
};

/** What a new record requires comes first. */
const FIELD_COLUMNS = [
  ...Object.values(KEY_COLUMNS),
  text('sensor', 'name', NAME),
  text('sensor', 'location', LOCATION),
  {
    ...text('device', 'type', KIND),
    choices: DEVICE_TYPES.map((type) => inEach((language) => deviceTypeName(type, language))),
  },
  text('device', 'location', LOCATION),
  text('actuator', 'type', KIND),
  text('actuator', 'series', say('Series', 'Seri', 'シリーズ')),
  text('actuator', 'location', LOCATION),
  GATEWAY_COLUMN,
  flag('device', 'is_public', say('Public', 'Publik', '公開')),
  text('device', 'wifi_name', say('Wi-Fi Name', 'Nama Wi-Fi', 'Wi-Fi 名')),
  number('actuator', 'max_vibration', say('Max Vibration', 'Getaran Maks', '最大振動'), 'mm/s'),
  number('actuator', 'min_temperature', say('Min Temperature', 'Suhu Min', '最低温度'), '°C'),
  number('actuator', 'max_temperature', say('Max Temperature', 'Suhu Maks', '最高温度'), '°C'),
  number('actuator', 'current', say('Current', 'Arus', '電流'), 'A'),
  number('actuator', 'voltage', say('Voltage', 'Tegangan', '電圧'), 'V'),
  number('actuator', 'frequency', say('Frequency', 'Frekuensi', '周波数'), 'Hz'),
  number('actuator', 'speed', say('Speed', 'Kecepatan', '回転数'), 'rpm'),
  {
    ...text('actuator', 'direction', say('Direction', 'Arah', '回転方向')),
    choices: ['CW', 'CCW'].map((direction) => inEach(() => direction)),
  },
  text('actuator', 'interface', INTERFACE),
  text('actuator', 'pins', PINS),
  text('sensor', 'type', KIND),
  text('sensor', 'interface', INTERFACE),
  text('sensor', 'pins', PINS),
  number('sensor', 'interval', say('Interval', 'Interval', '送信間隔'), 'ms'),
  flag('sensor', 'interval_pinned', say('Interval Pinned', 'Interval Tetap', '送信間隔を固定')),
];

const PARAMETER_COLUMNS = Array.from({ length: MAX_DECLARED_PARAMETERS }, (_, index): Column[] => {
  const owner = say(`Parameter ${index + 1}`, `Parameter ${index + 1}`, `パラメータ${index + 1}`);
  const parts = [
    ['name', 'text', NAME],
    ['unit', 'text', say('Unit', 'Satuan', '単位')],
    ['min', 'number', say('Min', 'Min', '最小')],
    ['max', 'number', say('Max', 'Maks', '最大')],
  ] as const;
  return parts.map(([part, kind, words]) => {
    return { level: 'sensor', field: `parameter.${index}.${part}`, kind, title: ofOwner(owner, words) };
  });
});

const THRESHOLD_COLUMNS = (['sensor', 'device', 'area'] as const).flatMap((level) =>
  METRICS.flatMap((metric) =>
    BOUNDS.map((bound) =>
      number(
        level,
        `${metric}.${bound}`,
        ofOwner(METRIC_NAMES[metric], BOUND_NAMES[bound]),
        METRIC_UNITS[metric],
      ),
    ),
  ),
);

const ID_COLUMNS = (['area', 'device', 'actuator'] as const).map((level) =>
  text(level, 'uuid', say('ID', 'ID', 'ID')),
);

export function columnsFor(parameters: number): Column[] {
  return [
    ...FIELD_COLUMNS,
    ...PARAMETER_COLUMNS.slice(0, parameters).flat(),
    ...THRESHOLD_COLUMNS,
    ...ID_COLUMNS,
  ];
}

export const headingOf = ({ title, unit }: Column): Words =>
  inEach((language) => (unit ? `${title[language]} (${unit})` : title[language]));

/** A stored value as a reader of this language knows it. */
export const spelled = (
  { choices }: Column,
  value: Value | null | undefined,
  language: Language,
): Value | null => choices?.find(({ en }) => en === value)?.[language] ?? value ?? null;

const ALL_COLUMNS = columnsFor(MAX_DECLARED_PARAMETERS);
const BY_FIELD = new Map(ALL_COLUMNS.map((column) => [`${column.level} ${column.field}`, column]));

export const columnOf = (level: RegisterLevel, field: string): Column | undefined =>
  BY_FIELD.get(`${level} ${field}`);

/** A heading may leave out its unit, but one with another unit is not this column. */
const BY_HEADING = new Map(
  ALL_COLUMNS.flatMap((column) => {
    const spellings = [column.title, headingOf(column)];
    if (column.field === 'name') spellings.push(ofOwner(LEVEL_NAMES[column.level], NAME));
    return spellings.flatMap((words) =>
      LANGUAGE_CODES.map((language) => [looseKey(words[language]), column] as const),
    );
  }),
);

export const recognise = (heading: string): Column | undefined => BY_HEADING.get(looseKey(heading));
