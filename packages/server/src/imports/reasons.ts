import { msg, type Translatable } from '@thrum/domain';

/** Why a row or a cell is refused. */
export const REFUSED = {
  openQuote: msg('server-imports:row.openQuote'),
  tooManyCells: msg('server-imports:row.tooManyCells'),
  otherHeadings: msg('server-imports:row.otherHeadings'),
  notATime: msg('server-imports:row.notATime'),
  otherOrder: msg('server-imports:row.wrongDateOrder'),
  repeatedHour: msg('server-imports:row.repeatedHour'),
  skippedHour: msg('server-imports:row.skippedHour'),
  wrongClock: msg('server-imports:row.timeOutOfRange'),
  noSensor: msg('server-imports:row.noSensor'),
  noParameter: msg('server-imports:row.noParameter'),
  garbled: msg('server-imports:row.garbled'),
  gone: msg('server-imports:series.sensorDeleted'),
  undeclared: (sensor: string, parameter: string): Translatable =>
    msg('server-imports:series.undeclaredParameter', { sensor, parameter }),
  otherUnit: (written: string, own: string): Translatable =>
    msg('server-imports:series.otherUnit', { fileUnit: written, sensorUnit: own }),
};

/** Why a whole series is left out. */
export const LEFT_OUT = {
  unknown: msg('server-imports:series.unknownParameter'),
  rollup: msg('server-imports:series.summaryColumn'),
  byChoice: msg('server-imports:series.skipped'),
  noSensor: msg('server-imports:series.noSensor'),
  acceleration: msg('server-imports:series.acceleration'),
  unit: (unit: string): Translatable => msg('server-imports:series.wrongUnit', { unit }),
};

/** What a file leaves open. */
export const QUESTIONS = {
  date_order: (example: string): Translatable => msg('server-imports:question.dateOrder', { example }),
  decimal_mark: (example: string): Translatable => msg('server-imports:question.decimalMark', { example }),
};

/** Why nothing can be done with a request. */
export const CANNOT = {
  noFile: msg('server-imports:file.missing'),
  workbook: msg('server-imports:file.workbook'),
  zone: msg('server-imports:form.notATimeZone'),
  tooMany: (limit: number): Translatable => msg('server-imports:file.tooManyColumns', { max: limit }),
  tooManySensors: (limit: number): Translatable => msg('server-imports:file.tooManySensors', { max: limit }),
  nothing: msg('server-imports:file.nothingToImport'),
  busy: msg('server-imports:form.busy'),
};
