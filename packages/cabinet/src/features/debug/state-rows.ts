/** A line of the state's tree. One with `children` can be opened. */
export interface Row {
  name: string;
  text: string;
  children?: () => Row[];
}

/** A longer list is cut into ranges, so that the cost of a frame is that of what is open. */
const MAX_ROWS = 50;
const PREVIEW_FIELDS = 4;
const MAX_TEXT_LENGTH = 200;

type Branch = Record<string, unknown>;

/** The rows of one level of a state. Nothing below that level is read until it is asked for. */
export function rowsOf(value: unknown): Row[] {
  if (!isBranch(value)) return [rowOf('state', value)];
  const names = Array.isArray(value) ? undefined : Object.keys(value);
  const nameAt = (index: number): string => names?.[index] ?? String(index);

  function rowsBetween(start: number, end: number): Row[] {
    let span = 1;
    while (end - start > span * MAX_ROWS) span *= MAX_ROWS;
    return Array.from({ length: Math.ceil((end - start) / span) }, (_, index) => {
      const first = start + index * span;
      if (span === 1) return rowOf(nameAt(first), (value as Branch)[nameAt(first)]);
      const last = Math.min(first + span, end) - 1;
      const name = `${nameAt(first)} to ${nameAt(last)}`;
      return { name, text: '', children: () => rowsBetween(first, last + 1) };
    });
  }
  return rowsBetween(0, names?.length ?? (value.length as number));
}

function rowOf(name: string, value: unknown): Row {
  if (!isBranch(value)) return { name, text: textOf(value) };
  if (value.length === 0) return { name, text: '[]' };
  return { name, text: previewOf(value), children: () => rowsOf(value) };
}

function previewOf(value: Branch): string {
  if (Array.isArray(value)) return `[${value.length}]`;
  const fields: string[] = [];
  for (const name in value) {
    if (fields.length === PREVIEW_FIELDS) return `{ ${fields.join(', ')}, … }`;
    const field = value[name];
    const short = typeof field === 'number' ? Number(field.toFixed(2)) : field;
    fields.push(`${name}: ${isBranch(short) ? '…' : textOf(short)}`);
  }
  return `{ ${fields.join(', ')} }`;
}

function textOf(value: unknown): string {
  if (typeof value !== 'string') return String(value);
  return (
    JSON.stringify(value.slice(0, MAX_TEXT_LENGTH)) + (value.length > MAX_TEXT_LENGTH ? '…' : '')
  );
}

function isBranch(value: unknown): value is Branch {
  return typeof value === 'object' && value !== null;
}
