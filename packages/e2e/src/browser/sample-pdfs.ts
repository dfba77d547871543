/** Builds a real PDF of `pages` A4 pages, each with the heading "Chapter" and its number. */
export async function printedPdf(browser, pages) {
  const page = await browser.newPage();
  const chapters = Array.from(
    { length: pages },
    (_, index) => `<h1 style="break-before: page">Chapter ${index + 1}</h1>`,
  );
  await page.setContent(chapters.join(''));
  return page.pdf({ format: 'A4' }).finally(() => page.close());
}

/** Builds one page whose font is not embedded, so that its Shift-JIS text can be read only through a CMap. */
function shiftJisPdf(trailer = '') {
  const content = 'BT /F 40 Tf 40 100 Td <837C83938376> Tj ET';
  const objects = [
    '<</Type /Catalog /Pages 2 0 R>>',
    '<</Type /Pages /Kids [3 0 R] /Count 1>>',
    '<</Type /Page /Parent 2 0 R /MediaBox [0 0 400 200] /Contents 4 0 R /Resources <</Font <</F 5 0 R>>>>>>',
    `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
    '<</Type /Font /Subtype /Type0 /BaseFont /MS-Gothic /Encoding /90ms-RKSJ-H /DescendantFonts [6 0 R]>>',
    '<</Type /Font /Subtype /CIDFontType2 /BaseFont /MS-Gothic /FontDescriptor 7 0 R /CIDSystemInfo <</Registry (Adobe) /Ordering (Japan1) /Supplement 2>>>>',
    '<</Type /FontDescriptor /FontName /MS-Gothic /Flags 4>>',
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<</Root 1 0 R ${trailer}>>\n%%EOF\n`);
}

const KEY = `<${'ab'.repeat(32)}>`;

/** This PDF's text is ポンプ. */
export const JAPANESE_PDF = shiftJisPdf();
export const LOCKED_PDF = shiftJisPdf(
  `/ID [${KEY} ${KEY}] /Encrypt <</Filter /Standard /V 1 /R 2 /P -4 /O ${KEY} /U ${KEY}>>`,
);
export const DAMAGED_PDF = Buffer.from('%PDF-1.4\nThe rest was lost.');
