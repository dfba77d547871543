// pdf.js fetches fonts and character maps as it reads a file. A plant has no internet, so they are part of the build.
import jpeg2000Url from 'pdfjs-dist/wasm/openjpeg_nowasm_fallback.js?url';

const bundled = import.meta.glob<string>(
  [
    '../../../../node_modules/pdfjs-dist/cmaps/*.bcmap',
    '../../../../node_modules/pdfjs-dist/standard_fonts/*.{pfb,ttf}',
  ],
  { query: '?url', import: 'default', eager: true, exhaustive: true },
);

/** The build gives every file a hashed name, so pdf.js cannot find them under one folder by itself. */
class BundledData {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const url = Object.entries(bundled).find(([path]) => path.endsWith(`/${filename}`))?.[1];
    // oxlint-disable-next-line no-restricted-globals -- this fetches a file of the build, not the API
    const response = url === undefined ? undefined : await fetch(url);
    if (!response?.ok) throw new Error(`${filename} is not available`);
    return new Uint8Array(await response.arrayBuffer());
  }
}

export const PDF_ASSETS = {
  BinaryDataFactory: BundledData,
  // The content security policy allows neither eval nor WebAssembly.
  isEvalSupported: false,
  useWasm: false,
  // pdf.js appends the decoder's unhashed name to this URL, where the fragment makes it harmless.
  wasmUrl: `${jpeg2000Url}#/`,
};
