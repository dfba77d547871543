import { joinTexts } from '@thrum/domain';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import writeWorkbook from 'write-excel-file/node';
import { describe, expect, it } from 'vitest';
import { inEnglish } from '../translate.ts';
import { normalizeKey } from './cells.ts';
import { readNumber, usesDecimalPoint } from './read-number.ts';
import { readTable } from './read-table.ts';
import { writeTable } from './write-table.ts';

const SHAPE = {
  recognise: (heading) => ['code', 'name'].find((known) => known === normalizeKey(heading)),
  examples: joinTexts(['Code'], ', '),
  maxRows: 100,
};
const read = (content) => readTable(Buffer.from(content), SHAPE);
const cellsIn = async (content) => (await read(content)).rows.map(({ cells }) => cells);
const named = (hex) => Buffer.concat([Buffer.from('Code,Name\nA,'), Buffer.from(hex, 'hex')]);
const SHEET = 'xl/worksheets/sheet1.xml';
const COLUMNS = ['Code', 'Name'].map((heading) => ({ heading, isText: true }));

/** Changes the XML of a sheet, to imitate what another program might have written. */
async function workbookWith(change) {
  const workbook = writeWorkbook([
    ['Code', 'Name'],
    ['A', 1],
  ]);
  const files = unzipSync(await workbook.toBuffer());
  return Buffer.from(zipSync({ ...files, [SHEET]: strToU8(change(strFromU8(files[SHEET]))) }, { level: 0 }));
}

describe('reading a table', () => {
  const CLEAN = 'Code,Name\nA,"Pump; 6"", hot"\n';
  it.each([
    ['semicolons', 'Code;Name\r\nA;"Pump; 6"", hot"\r\n'],
    ['tabs', 'Code\tName\nA\tPump; 6", hot'],
    ['a sep= line', 'sep=|\nCode|Name\nA|Pump; 6", hot'],
    ['a byte-order mark', `\ufeff${CLEAN}`],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['big-endian UTF-16 without a byte order mark', Buffer.from(CLEAN, 'utf16le').swap16()],
    ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
    ['other case and spacing', ' CODE , name\nA, "Pump; 6"", hot"'],
    ['repeated headings', `Code,Name\n${CLEAN}`],
    ['a sheet of empty rows below', CLEAN + ',\n'.repeat(100_000)],
  ])('gives the same cells with %s', async (_, content) => {
    expect(await cellsIn(content)).toEqual([['A', 'Pump; 6", hot']]);
  });

  it('numbers rows as a spreadsheet does, past titles, empty rows and line breaks in cells', async () => {
    const { rows, headingRow } = await read('Plant; east, 2026\n\nCode;Name\nA;"two\nlines"\n;\n\nB;b\n');
    expect([headingRow, ...rows.map(({ number }) => number)]).toEqual([3, 4, 7]);
  });

  it.each([
    ['837c83938376', 'ポンプ'],
    ['91e6318d488fea', '第1工場'],
    ['41938f', 'A棟'],
    ['cededdcc', 'ﾎﾞﾝﾌ'],
    ['4bfc686c6572203835b043', 'Kühler 85°C'],
    ['e96ce96d656e7473', 'éléments'],
    ['4a6f65927320962080', 'Joe’s – €'],
  ])('tells Shift-JIS from Windows-1252 in %s', async (hex, text) => {
    expect(await cellsIn(named(hex))).toEqual([['A', text]]);
  });

  it.each([
    ['an old workbook', Buffer.from('d0cf11e0a1b11ae10000', 'hex'), /old \.xls/],
    ['a web page saved as .xls', '<html><table>', /web page/],
    ['a cut-off workbook', 'PK\x03\x04 and no more', /damaged/],
    ['another alphabet', named('cde0f1eef120'), /not in UTF-8/],
    ['no headings', 'A,Pump\n', /No row of headings/],
    ['an open quote', 'Code,Name\n\nA,"Pump\nB,Fan\n', /Row 3 has a quotation mark/],
    ['too many rows', `Code,Name\n${'A,a\n'.repeat(101)}`, /more than 100 rows/],
  ])('names the cause for %s', async (_, content, cause) => {
    await expect(read(content)).rejects.toThrow(cause);
  });

  it('finds the sheet with the table, and does not choose between two', async () => {
    const table = [
      ['Code', 'Name'],
      ['A', 7],
    ];
    const workbook = (first) =>
      writeWorkbook([
        { sheet: 'One', data: first },
        { sheet: 'Two', data: table },
      ]).toBuffer();
    expect(await read(await workbook([['Notes']]))).toMatchObject({
      sheet: 'Two',
      rows: [{ cells: ['A', 7] }],
    });
    await expect(read(await workbook(table))).rejects.toThrow(/One, Two/);
  });

  it('keeps a failed formula apart from an empty cell', async () => {
    const bytes = await workbookWith((xml) =>
      xml.replace(/<c r="B2".*?<\/c>/, '<c r="B2" t="e"><v>#N/A</v></c>'),
    );
    expect(await cellsIn(bytes)).toEqual([['A', { failure: '#N/A' }]]);
  });

  it('ignores formatting in the last row of a sheet, but refuses a value there', async () => {
    const lastRow = (cell) =>
      workbookWith((xml) => xml.replace('</sheetData>', `<row r="1048576">${cell}</row>$&`));
    expect(await cellsIn(await lastRow('<c r="XFD1048576" s="0"/>'))).toEqual([['A', 1]]);
    await expect(read(await lastRow('<c r="XFD1048576"><v>1</v></c>'))).rejects.toThrow(/too large/);
  });

  it('refuses a workbook in which a digit was damaged', async () => {
    const bytes = await workbookWith((xml) => xml.replace(/(<c r="B2".*?<v>)1/, '$11234'));
    bytes.write('9', bytes.indexOf('<v>1234') + 3);
    await expect(read(bytes)).rejects.toThrow(/damaged/);
  });

  it('refuses a small workbook that unpacks to something huge, whatever size it declares', async () => {
    const zip = Buffer.from(zipSync({ 'xl/workbook.xml': Buffer.alloc(70e6, ' ') }));
    zip.writeUInt32LE(100, zip.lastIndexOf('PK\x01\x02') + 24);
    expect(zip.length).toBeLessThan(100_000);
    await expect(read(zip)).rejects.toMatchObject({ status: 413 });
  });
});

describe('writing a table', () => {
  const FORMULAS = ['=1+1', '+SUM(A1)', '-2+3', '@A1', '\t=1', ' =1', '＝1', 'a;=1', 'a\n=1', '="007"'];
  const TEXTS = [
    ...FORMULAS,
    "'=1",
    "''+1",
    "'plain",
    '007',
    "'007",
    '1E5',
    '1-2',
    '#N/A',
    "'#N/A",
    ' a ',
    'a\r\nb',
    '_x0041_',
    '\x01\ufffd',
    '<b>&"',
    'ポンプ😀',
  ];
  const tableOf = (texts) => ({ sheet: 'Test', columns: COLUMNS, rows: texts.map((text) => [text, 'x']) });

  it.each(['csv', 'xlsx'])('gives every text back unchanged from %s', async (format) => {
    expect((await cellsIn(await writeTable(format, tableOf(TEXTS)))).map(([text]) => text)).toEqual(TEXTS);
  });

  it('starts no cell with a formula, whichever delimiter a spreadsheet splits on', async () => {
    const csv = (await writeTable('csv', tableOf(FORMULAS))).toString();
    expect(csv.split(/[,;\t\r\n]/).filter((cell) => /^[" ]*[=+\-@＝]/.test(cell))).toEqual([]);
    const files = unzipSync(await writeTable('xlsx', tableOf(FORMULAS)));
    expect(strFromU8(files[SHEET])).not.toMatch(/<f[ >]/);
  });
});

describe('reading a number', () => {
  it.each([
    ['2,5', 2.5],
    ['0,125', 0.125],
    ['1.234,5', 1234.5],
    ['1,234.5', 1234.5],
    ['1\u00a0480 RPM', 1480],
    ['−１０', -10],
    ['1,5E-3', 0.0015],
  ])('reads %s', (text, value) => {
    expect(readNumber(text, false, 'rpm')).toBe(value);
  });

  it('never guesses at 1,234, and takes 1.234 only from a file with decimal points', () => {
    expect(inEnglish(readNumber('1,234', true))).toMatch(/1234 .* 1,2340/);
    expect(readNumber('1.234', usesDecimalPoint(['1.234', '2.5'], ';'))).toBe(1.234);
    expect(inEnglish(readNumber('1.234', usesDecimalPoint(['1.234'], ';')))).toMatch(/two ways/);
    expect(inEnglish(readNumber('1.234', usesDecimalPoint(['1.234', '2,5'], ',')))).toMatch(/two ways/);
  });
});
