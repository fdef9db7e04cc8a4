const LONGEST_QUOTE = 24;

/** A user's text made fit for a message: short, and with nothing that a terminal would act on. */
export function quote(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
  return `"${printable(short)}"`;
}

export function printable(text: string): string {
  return text.replace(/\p{C}/gu, '?');
}

export function printableLines(text: string): string {
  return text.split('\n').map(printable).join('\n');
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
