import { METRIC_PARAMETERS, type Language } from '@thrum/domain';
import type { PastPreview } from '@thrum/protocol';
import { columnLetter } from '../platform/spreadsheets/cells.ts';
import { translate } from '../platform/translate.ts';
import type { Survey } from './survey-file.ts';

const clipped = (text: string): string => text.slice(0, 80);

export function previewOf(survey: Survey, language: Language): PastPreview {
  const { recipe, reader, times } = survey;
  const { file, known } = recipe;
  return {
    layout: file.columns.some(({ role }) => role === 'parameter') ? 'long' : 'wide',
    encoding: file.encoding,
    ...reader.counts,
    time_zone: recipe.zone.name,
    date_order: recipe.dateOrder,
    decimal_mark: recipe.decimalMark,
    questions: survey.questions.map(({ setting, words }) => ({
      setting,
      message: translate(words, language),
    })),
    columns: file.columns.map(({ index, heading, example, role }) => ({
      letter: columnLetter(index),
      heading: clipped(heading),
      example: clipped(example),
      role,
    })),
    series: [...reader.plans.values()].map((plan) => {
      const { leftOut, ...shown } = plan;
      const values = survey.values.get(plan);
      return {
        ...shown,
        left_out: leftOut && translate(leftOut, language),
        readings: values?.count ?? 0,
        range: values ? { min: values.min, max: values.max } : null,
      };
    }),
    parameters: [...Object.values(METRIC_PARAMETERS), 'battery', 'signal', ...known.declared.values()],
    readings: times.count,
    span: times.count > 0 ? { from: times.min, to: times.max } : null,
    sensors: survey.sensors.size,
    new_sensors: survey.newSensors,
    refused: survey.refusals.map(({ line, column, text, reason }) => ({
      line,
      column: column ? columnLetter(column.index) : null,
      value: clipped(text),
      message: translate(reason, language),
    })),
    refused_count: survey.refusedCount,
  };
}
