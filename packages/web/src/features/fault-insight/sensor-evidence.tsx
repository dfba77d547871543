import { toParameter } from '@thrum/domain';
import type { SensorInsight } from '@thrum/protocol';
import { Lightbulb, RotateCcw, TrendingUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { changePlant } from '../../lib/change-plant.ts';
import type { Sensor } from '../../lib/plant.ts';
import { useMayConfigure } from '../../lib/session.ts';
import { useSensor } from '../../live/live-store.ts';
import { FormButton } from '../../ui/form-button.tsx';
import { DepartureEvidence } from './departure-evidence.tsx';
import { useInsightTexts } from './texts.ts';

/** What early warning has found on one sensor. */
export function SensorEvidence({
  sensor,
  insight,
}: {
  sensor: Sensor;
  insight: SensorInsight;
}): ReactElement {
  const text = useInsightTexts();
  const mayConfigure = useMayConfigure();
  const { measures } = useSensor(sensor.code);
  const overLimit = measures.some(
    ({ gauge, reading }) => gauge.role === 'health' && reading && reading.grade !== 'Good',
  );
  return (
    <div className="evidence">
      <div className="evidence-head">
        <span className="badge">
          <TrendingUp />
          {text(overLimit ? 'against' : 'early')}
        </span>
        {mayConfigure && (
          <FormButton
            icon={RotateCcw}
            label={text('relearn')}
            iconFor={sensor.name}
            action={text('relearn')}
            onSubmit={() => changePlant('POST', `/api/v2/sensors/${encodeURIComponent(sensor.code)}/relearn`)}
          >
            <p>{text('relearnWhy')}</p>
          </FormButton>
        )}
      </div>
      <ul>
        {measures.map(({ gauge, reading }) => {
          const series = insight.series.find(({ data_index }) => toParameter(data_index) === gauge.parameter);
          return (
            series && (
              <DepartureEvidence
                key={gauge.parameter}
                series={series}
                gauge={gauge}
                fresh={reading?.fresh ?? false}
              />
            )
          );
        })}
      </ul>
      {insight.hint && (
        <p className="evidence-hint">
          <Lightbulb />
          <span>
            <strong>{text('hint')}</strong> {text(insight.hint)}
          </span>
        </p>
      )}
    </div>
  );
}
