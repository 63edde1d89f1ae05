import clsx from 'clsx';
import type { Key, ReactNode } from 'react';
import { Link, type LinkProps } from './link';

export interface Column<Row> {
  header: string;
  cell(row: Row): ReactNode;
  align?: 'right';
  /** Holds the row's buttons: its header is for screen readers only, and on a phone it sits beside the first cell. */
  actions?: boolean;
  hideOnPhone?: boolean;
  className?: string;
}

interface TableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  rowKey(row: Row): Key;
}

function phoneCell<Row>(column: Column<Row>, index: number): string {
  if (column.hideOnPhone) return 'max-md:hidden';
  if (index === 0) return 'max-md:min-w-0';
  if (column.actions) return 'max-md:col-start-2 max-md:row-start-1 max-md:pl-3';
  return 'max-md:col-span-2 max-md:flex max-md:items-center max-md:justify-between max-md:gap-4 max-md:text-right max-md:before:shrink-0 max-md:before:font-sans max-md:before:text-muted max-md:before:text-sm max-md:before:content-[attr(data-label)]';
}

/** On a phone each row becomes a block: the first column heads it, and the others follow with their headers. */
export function Table<Row>({ label, columns, rows, rowKey }: TableProps<Row>) {
  return (
    <table aria-label={label} className="w-full text-left max-md:block">
      <thead className="max-md:hidden">
        <tr className="border-b">
          {columns.map(({ header, align, actions }) => (
            <th
              key={header}
              scope="col"
              className={clsx(
                'whitespace-nowrap px-3 py-2.5 font-medium text-muted text-xs first:pl-5 last:pr-5',
                align && 'text-right',
              )}
            >
              <span className={actions ? 'sr-only' : undefined}>{header}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="divide-y max-md:block">
        {rows.map((row) => (
          <tr
            key={rowKey(row)}
            className="relative has-data-row-link:hover:bg-canvas max-md:grid max-md:grid-cols-[1fr_auto] max-md:gap-y-1.5 max-md:px-4 max-md:py-3"
          >
            {columns.map((column, index) => (
              <td
                key={column.header}
                data-label={column.header}
                className={clsx(
                  'wrap-anywhere md:px-3 md:py-3 md:last:pr-5 md:first:pl-5',
                  column.align && 'whitespace-nowrap text-right tabular-nums',
                  column.actions && 'relative z-1 whitespace-nowrap text-right md:w-px',
                  phoneCell(column, index),
                  column.className,
                )}
              >
                {column.cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Makes its whole row a link. Any other control in the row belongs in an `actions` column. */
export function RowLink({ className, ...props }: LinkProps) {
  return (
    <Link data-row-link className={clsx('rounded-xs font-medium after:absolute after:inset-0', className)} {...props} />
  );
}
