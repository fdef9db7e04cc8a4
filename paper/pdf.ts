/** Writes pages as a PDF, with the letters that they use embedded. */
import PDFDocument from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import type { Language } from '../words/languages.ts';
import { Typesetter, hasLooseAccent } from './pdf-text.ts';
import { Ink, type Path, type Pen, type Shape, rounded, written } from './pen.ts';

interface PdfOptions {
  title: string;
  lang: Language;
  /** Called after each page. A caller that must stay responsive takes its turn here. */
  onPage?: () => void | Promise<void>;
}

function pathOperators({ steps, closed, isBox }: Path): string {
  if (isBox) {
    const [[[left, top]], , [[right, bottom]]] = steps;
    // From the rounded corners, so that the boxes of a QR code still touch.
    const [width, height] = [rounded(right) - rounded(left), rounded(bottom) - rounded(top)];
    return `${written(left)} ${written(top)} ${written(width)} ${written(height)} re\n`;
  }
  let operators = '';
  for (const points of steps) {
    const operator = !operators ? 'm\n' : points.length > 1 ? 'c\n' : 'l\n';
    for (const [x, y] of points) operators += `${written(x)} ${written(y)} `;
    operators += operator;
  }
  return closed ? `${operators}h\n` : operators;
}

function shapeOperators({ paths, fill, stroke }: Shape): string {
  const paint = !stroke ? 'f' : fill === undefined ? 'S' : 'B';
  const pen = stroke ? `${rounded(stroke)} w\n` : '';
  return `${pen}${paths.map(pathOperators).join('')}${paint}\n`;
}

function addPage(pdf: PDFDocument, { marks, size }: Pen, typesetter: Typesetter): void {
  pdf.addPage({ size, margin: 0 });
  let ink = Ink.Black;
  // Lines have round joins.
  let operators = '1 j\n';
  for (const mark of marks) {
    const wanted = 'runs' in mark ? mark.ink : (mark.fill ?? ink);
    if (wanted !== ink) operators += `${rounded((ink = wanted))} g\n`;
    if (!('runs' in mark)) operators += shapeOperators(mark);
    else if (!hasLooseAccent(mark)) operators += typesetter.operators(mark);
    else {
      pdf.addContent(operators);
      operators = '';
      typesetter.drawAccented(mark);
    }
  }
  pdf.addContent(operators);
}

/** Takes the pages one at a time, so that a long pack never holds more than one page's marks. */
export async function pdfOf(pages: Iterable<Pen>, options: PdfOptions): Promise<Uint8Array<ArrayBuffer>> {
  const pdf = new PDFDocument({
    autoFirstPage: false,
    font: null,
    lang: options.lang,
    displayTitle: true,
    // A fixed date, so that the same pages give the same bytes.
    info: { Title: options.title, Creator: 'Number Maze', CreationDate: new Date(0) },
  });
  const bytes = toBytes(pdf);
  let typesetter: Typesetter | undefined;
  for (const page of pages) {
    addPage(pdf, page, (typesetter ??= new Typesetter(pdf, page.typeface)));
    await options.onPage?.();
  }
  pdf.end();
  return bytes;
}
