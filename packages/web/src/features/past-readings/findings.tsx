import type { PastPreview } from '@thrum/protocol';
import { CircleHelp } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatTime } from '../../lib/format-time.ts';
import { useTimeZone } from '../../lib/time-zone.ts';
import { Bounded } from '../../ui/bounded.tsx';
import { codeList, Figures } from './figures.tsx';
import { usePastTexts } from './texts.ts';

const REFUSALS_AT_A_TIME = 20;

export function Findings({
  preview,
  isOutdated,
}: {
  preview: PastPreview;
  isOutdated: boolean;
}): ReactElement {
  const text = usePastTexts();
  const zone = useTimeZone();
  const { span, new_sensors, questions, series } = preview;
  // Until they are answered, the counts are of only a part of the file.
  if (questions.length > 0)
    return (
      <div className="past-part">
        {questions.map(({ setting, message }) => (
          <div key={setting} className="banner past-question" role="alert">
            <CircleHelp />
            <p>{message}</p>
          </div>
        ))}
      </div>
    );
  const leftOut = series.filter(({ left_out }) => left_out).length;
  return (
    <div className="past-part" aria-busy={isOutdated}>
      <Figures
        counts={[
          [text('readings'), preview.readings],
          [text('rows'), preview.rows],
          [text('sensors'), preview.sensors],
          [text('empty'), preview.empty],
          [text('refused'), preview.refused_count],
        ]}
      />
      {span && (
        <p>{text('span', { from: formatTime(span.from, zone), to: formatTime(span.to, zone), zone })}</p>
      )}
      {new_sensors.length > 0 && (
        <p>{text('newSensors', { count: new_sensors.length, codes: codeList(new_sensors) })}</p>
      )}
      {leftOut > 0 && <p>{text('leftOut', { count: leftOut })}</p>}
    </div>
  );
}

export function RefusedCells({
  preview: { refused, refused_count },
}: {
  preview: PastPreview;
}): ReactElement | null {
  const text = usePastTexts();
  if (refused_count === 0) return null;
  return (
    <div className="past-part">
      <h3>{text('refused')}</h3>
      <p className="past-note">
        {text('refusedLead')}{' '}
        {refused.length < refused_count && text('firstRefused', { listed: refused.length })}
      </p>
      <Bounded items={refused} step={REFUSALS_AT_A_TIME}>
        {(shown) => (
          <ul className="past-refused">
            {shown.map(({ line, column, value, message }) => (
              <li key={`${line}${column ?? ''}`}>
                <span>{column ? text('cell', { line, column }) : text('line', { line })}</span>
                <code>{value}</code>
                <span>{message}</span>
              </li>
            ))}
          </ul>
        )}
      </Bounded>
    </div>
  );
}
