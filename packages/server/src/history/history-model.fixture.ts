// The model keeps every reading in a plain map, and answers by the documented rules. It knows nothing of buckets.
import { DAY_MS, floorTo, groupBy, HOUR_MS, MINUTE_MS, summaryOf, trendPoints } from '@thrum/domain';

const [HOURS, MINUTES, RAW] = [0, 1, 2];

const valuesOf = (readings) => readings.map(({ value }) => value);
const inOrder = (items) => items.toSorted((a, b) => a.time - b.time);

export class HistoryModel {
  /** Each hour has its `detail`, its `written` and its `readings`, which a thinned hour uses only for its summaries. */
  hours = new Map();

  /** Takes the readings of one fold, of a parameter whose higher value wins a conflict. */
  fold(readings, now) {
    const highest = Array.from(
      groupBy(readings, ({ time }) => time),
      ([time, own]) => ({
        time,
        value: Math.max(...valuesOf(own)),
      }),
    );
    for (const [time, own] of groupBy(highest, ({ time }) => floorTo(time, HOUR_MS))) {
      const hour = this.hours.get(time) ?? { time, detail: RAW, readings: [] };
      const stored = new Map(hour.readings.map((reading) => [reading.time, reading.value]));
      const added = own.filter(({ time, value }) => {
        if (hour.detail === RAW) return value > (stored.get(time) ?? -Infinity);
        const stepMs = hour.detail === MINUTES ? MINUTE_MS : HOUR_MS;
        const known = valuesOf(
          hour.readings.filter((one) => floorTo(one.time, stepMs) === floorTo(time, stepMs)),
        );
        return value < Math.min(...known) || value > Math.max(...known);
      });
      if (added.length === 0) continue;
      const replaced = new Set(hour.detail === RAW ? added.map(({ time }) => time) : []);
      const kept = hour.readings.filter(({ time }) => !replaced.has(time));
      this.hours.set(time, { ...hour, written: now, readings: inOrder([...kept, ...added]) });
    }
  }

  thin({ raw_days, minute_days, hour_days }, now) {
    for (const hour of this.hours.values()) {
      if (hour.written > now - DAY_MS) continue;
      const isPast = (days) => days !== null && hour.time + HOUR_MS <= now - days * DAY_MS;
      while (hour.detail >= HOURS && isPast([hour_days, minute_days, raw_days][hour.detail])) hour.detail--;
      if (hour.detail < HOURS) this.hours.delete(hour.time);
    }
  }

  /** The two series must have no time in common. */
  join(source) {
    for (const hour of source.hours.values()) {
      const own = this.hours.get(hour.time) ?? { ...hour, readings: [] };
      const readings = inOrder([...own.readings, ...hour.readings]);
      this.hours.set(hour.time, { ...own, detail: Math.min(own.detail, hour.detail), readings });
    }
    source.hours.clear();
  }

  #readingsWith(detail) {
    return inOrder([...this.hours.values()].flatMap((hour) => (hour.detail >= detail ? hour.readings : [])));
  }

  readings({ from, to }) {
    return this.#readingsWith(RAW).filter(({ time }) => time >= from && time <= to);
  }

  minuteMeans(from) {
    const minutes = groupBy(this.#readingsWith(MINUTES), ({ time }) => floorTo(time, MINUTE_MS));
    return Array.from(minutes, ([time, own]) => ({
      time,
      value: valuesOf(own).reduce((sum, value) => sum + value) / own.length,
    })).filter(({ time }) => time >= from);
  }

  summaries() {
    return inOrder([...this.hours.values()]).map(({ time, detail, readings }) => {
      const values = valuesOf(readings);
      const sum = values.reduce((total, value) => total + value);
      return { time, count: values.length, min: Math.min(...values), max: Math.max(...values), sum, detail };
    });
  }

  /** A minute or an hour that cannot be split counts whole wherever it touches the range. */
  trend(grid) {
    const summaries = [...this.hours.values()].flatMap(({ detail, readings }) =>
      readings.flatMap((reading) => {
        const stepMs = [HOUR_MS, MINUTE_MS, 1][detail];
        const [start, end] = [floorTo(reading.time, stepMs), floorTo(reading.time, stepMs) + stepMs];
        if (end <= grid.from || start > grid.to) return [];
        const fits = stepMs <= grid.resolutionMs && start >= grid.from && end - 1 <= grid.to;
        return { ...summaryOf(reading), time: Math.max(start, grid.from), until: fits ? undefined : end };
      }),
    );
    return trendPoints(summaries, grid);
  }
}
