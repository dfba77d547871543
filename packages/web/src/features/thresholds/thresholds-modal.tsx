import './thresholds.css';
import { METRICS, nameplateThresholds } from '@thrum/domain';
import { type ReactElement, useState } from 'react';
import { changePlant } from '../../lib/change-plant.ts';
import { FormModal } from '../../ui/modal.tsx';
import { AlarmPreview } from './alarm-preview.tsx';
import type { Changes } from './draft.ts';
import { LimitsRow } from './limits-row.tsx';
import { useThresholdTexts } from './texts.ts';
import type { ThresholdScope } from './threshold-scope.ts';

export function ThresholdsModal({
  scope,
  onClose,
}: {
  scope: ThresholdScope;
  onClose: () => void;
}): ReactElement {
  const text = useThresholdTexts();
  // Only the metrics that were touched are sent, so a colleague's change to another one stands.
  const [changes, setChanges] = useState<Changes>({});
  const drafts = { ...scope.own, ...changes };

  return (
    <FormModal
      wide
      title={text('title')}
      failure={text('failed')}
      onSubmit={() => changePlant('PUT', scope.endpoint, changes)}
      onClose={onClose}
    >
      <p>
        <strong>{text(`for-${scope.level}`, { name: scope.holders[scope.level]?.name ?? '' })}</strong>{' '}
        {text('lead')}
      </p>
      <div>
        {METRICS.map((metric) => (
          <LimitsRow
            key={metric}
            scope={scope}
            metric={metric}
            draft={drafts[metric] ?? null}
            isChanged={metric in changes}
            onChange={(draft) => setChanges({ ...changes, [metric]: draft })}
          />
        ))}
      </div>
      {scope.nameplates.map((actuator) => (
        <div key={actuator.uuid} className="nameplate-limits" role="group" aria-label={actuator.name}>
          <p>
            <strong>{text('nameplate', { name: actuator.name })}</strong>
            {text('nameplateLimits', {
              min: actuator.min_temperature,
              max: actuator.max_temperature,
              vibration: actuator.max_vibration,
            })}
          </p>
          <button
            type="button"
            className="button"
            onClick={() => setChanges({ ...changes, ...nameplateThresholds(actuator) })}
          >
            {text('adopt')}
          </button>
        </div>
      ))}
      <AlarmPreview endpoint={scope.endpoint} changes={changes} />
    </FormModal>
  );
}
