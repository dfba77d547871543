import { BASELINE_OUTCOMES, type PastProgress, type PastResult } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths.ts';
import { codeList, Figures } from './figures.tsx';
import { usePastTexts } from './texts.ts';

export function ImportProgress({ progress }: { progress: PastProgress | null }): ReactElement {
  const text = usePastTexts();
  const label = progress
    ? text(progress.stage === 'storing' ? 'storing' : 'teaching', {
        done: progress.done,
        total: progress.total,
      })
    : text('reading');
  return (
    <div className="past-part">
      <progress aria-label={text('importing')} value={progress?.done} max={progress?.total} />
      <p className="past-progress">{label}</p>
      <p className="past-note">{text('keepOpen')}</p>
    </div>
  );
}

export function ImportResult({ result }: { result: PastResult }): ReactElement {
  const text = usePastTexts();
  const { stored, existing, thinned, refused, left_out, baselines } = result;
  return (
    <div className="past-part">
      <Figures
        counts={[
          [text('stored'), stored],
          [text('existing'), existing],
          [text('thinned'), thinned],
          [text('refused'), refused],
        ]}
      />
      {left_out.length > 0 && (
        <p>
          {text('wereLeftOut')}
          <span className="past-codes">{codeList(left_out)}</span>
        </p>
      )}
      {thinned > 0 && <p>{text('thinnedWhy')}</p>}
      {stored > 0 && <p className="past-note">{text('retention')}</p>}
      <h3>{text('baselines')}</h3>
      {BASELINE_OUTCOMES.filter((outcome) => baselines[outcome].length > 0).map((outcome) => (
        <p key={outcome}>
          {text(outcome)}
          <span className="past-codes">{codeList(baselines[outcome])}</span>
        </p>
      ))}
      <div className="past-actions">
        <Link className="button primary" to={paths.faultInsight}>
          {text('toInsight')}
        </Link>
      </div>
    </div>
  );
}
