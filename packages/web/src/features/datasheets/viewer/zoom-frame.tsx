import { ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';

/** Each zoom is a multiple of the width that fits the frame. */
const ZOOMS = [0.5, 0.75, 1, 1.5, 2, 3, 4];

interface ZoomFrameProps {
  label: string;
  /** The function receives the element that scrolls. */
  children: (frame: HTMLElement) => ReactNode;
}

export function ZoomFrame({ label, children }: ZoomFrameProps): ReactElement {
  const { t } = useTranslation('datasheets');
  const [frame, setFrame] = useState<HTMLElement | null>(null);
  const [zoom, setZoom] = useState(1);
  const smaller = ZOOMS.findLast((step) => step < zoom);
  const larger = ZOOMS.find((step) => step > zoom);

  /** Zooming keeps the reader's place: what was at the top middle of the frame stays there. */
  function zoomTo(next: number | undefined): void {
    if (!frame || !next) return;
    const across = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
    const down = frame.scrollTop / frame.scrollHeight;
    flushSync(() => setZoom(next));
    frame.scrollTo(across * frame.scrollWidth - frame.clientWidth / 2, down * frame.scrollHeight);
  }

  return (
    <>
      <div className="viewer-tools">
        <button
          type="button"
          className="icon-button"
          aria-label={t('viewer.zoomOut')}
          aria-disabled={!smaller}
          onClick={() => zoomTo(smaller)}
        >
          <ZoomOut />
        </button>
        <output>{zoom * 100}%</output>
        <button
          type="button"
          className="icon-button"
          aria-label={t('viewer.zoomIn')}
          aria-disabled={!larger}
          onClick={() => zoomTo(larger)}
        >
          <ZoomIn />
        </button>
        <button type="button" className="button quiet" onClick={() => zoomTo(1)}>
          {t('viewer.fitToWidth')}
        </button>
      </div>
      <div ref={setFrame} className="viewer-frame" role="group" aria-label={label} tabIndex={0}>
        <div className="viewer-sheets" style={{ width: `calc(var(--fit) * ${zoom})` }}>
          {frame && children(frame)}
        </div>
      </div>
    </>
  );
}
