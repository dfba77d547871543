// The legacy build of pdf.js is used, because the other one needs a newer browser than many phones have.
import {
  getDocument,
  GlobalWorkerOptions,
  type PDFPageProxy,
  TextLayer,
  VerbosityLevel,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import { PDF_ASSETS } from './pdf-assets.ts';

GlobalWorkerOptions.workerSrc = workerUrl;

/** A phone leaves a canvas blank if it has more than about 16 million pixels. */
const MOST_PIXELS = 12_000_000;

export interface DrawnPage {
  shape: number;
  /** The layers are the page's picture and, over it, invisible text for selecting and for screen readers. */
  layers: HTMLElement[];
}

export interface Pdf {
  pageCount: number;
  firstShape: number;
  draw: (pageNumber: number, widthPx: number, signal: AbortSignal) => Promise<DrawnPage>;
}

async function drawPage(page: PDFPageProxy, widthPx: number, signal: AbortSignal): Promise<DrawnPage> {
  signal.throwIfAborted();
  const { width, height } = page.getViewport({ scale: 1 });
  const scale = widthPx / width;
  const viewport = page.getViewport({
    scale: Math.min(scale * devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height))),
  });
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(viewport.width);
  canvas.height = Math.ceil(viewport.height);
  const rendering = page.render({ canvas, viewport });
  signal.addEventListener('abort', () => rendering.cancel());
  await rendering.promise.finally(() => page.cleanup());

  const container = document.createElement('div');
  container.className = 'pdf-text';
  container.style.setProperty('--total-scale-factor', String(scale * page.userUnit));
  const textContentSource = page.streamTextContent();
  await new TextLayer({ textContentSource, container, viewport: page.getViewport({ scale }) }).render();
  return { shape: width / height, layers: [canvas, container] };
}

/** The file stays open, with a worker of its own, until `signal` aborts. */
export async function openPdf(blob: Blob, signal: AbortSignal): Promise<Pdf> {
  const data = await blob.arrayBuffer();
  signal.throwIfAborted();
  const loading = getDocument({ data, verbosity: VerbosityLevel.ERRORS, ...PDF_ASSETS });
  signal.addEventListener('abort', () => void loading.destroy());
  const pdf = await loading.promise;
  const { width, height } = (await pdf.getPage(1)).getViewport({ scale: 1 });
  return {
    pageCount: pdf.numPages,
    firstShape: width / height,
    draw: async (pageNumber, ...how) => drawPage(await pdf.getPage(pageNumber), ...how),
  };
}
