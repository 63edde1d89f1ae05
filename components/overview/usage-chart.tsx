'use client';

import clsx from 'clsx';
import { Disclosure } from '@/components/ui/disclosure';
import { formatNumber } from '@/components/ui/format';
import { Link } from '@/components/ui/link';
import { RowLink, Table } from '@/components/ui/table';
import { groups, Swatch, type Usage } from './usage-groups';
import { type Step, useSteps } from './usage-steps';

const compact = new Intl.NumberFormat('en', { notation: 'compact' });
const stepsPerTick = { '24h': 4, '7d': 4, '30d': 5 };

/** A round number at or above `most`, whose half is whole. */
function scaleTop(most: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(most, 2) / 2));
  return Math.ceil(Math.max(most, 2) / (2 * unit)) * 2 * unit;
}

/** The bars are for the eye and the pointer; the table under them has the same figures and links for everyone else. */
export function UsageChart({ usage }: { usage: Usage }) {
  const steps = useSteps(usage);
  const top = scaleTop(Math.max(...steps.map(({ total }) => total)));
  const every = stepsPerTick[usage.range];
  return (
    <div className="flex flex-col gap-2">
      <div aria-hidden className="relative ml-9 text-faint text-xs tabular-nums">
        <div className="absolute inset-x-0 flex h-40 flex-col justify-between">
          {[top, top / 2, 0].map((value) => (
            <div key={value} className="relative border-t">
              <span className="absolute -top-2 right-full pr-2">{compact.format(value)}</span>
            </div>
          ))}
        </div>
        <div className="flex h-46">
          {steps.map((step, index) => (
            <div key={step.start} className="relative h-40 min-w-0 flex-1">
              <Bar step={step} top={top} flip={index >= steps.length / 2} />
              {index % every === 0 && (
                <span
                  className={clsx('absolute top-full mt-1.5 whitespace-nowrap', index % (2 * every) && 'max-sm:hidden')}
                >
                  {step.tick}
                </span>
              )}
            </div>
          ))}
        </div>
      </div>
      <Disclosure summary="Show as a table">
        <div className="-mx-4 -mb-4 border-t sm:-mx-5 sm:-mb-5">
          <Table
            label="Calls over time"
            rows={steps.filter(({ total }) => total > 0).reverse()}
            rowKey={({ start }) => start}
            columns={[
              { header: 'When', cell: ({ href, name }) => <RowLink href={href}>{name}</RowLink> },
              ...groups.map(({ label }, index) => ({
                header: label,
                align: 'right' as const,
                cell: ({ counts }: Step) => formatNumber(counts[index] ?? 0),
              })),
            ]}
          />
        </div>
      </Disclosure>
    </div>
  );
}

function Bar({ step, top, flip }: { step: Step; top: number; flip: boolean }) {
  if (step.total === 0) return null;
  const parts = groups
    .map((group, index) => ({ ...group, count: step.counts[index] ?? 0 }))
    .filter(({ count }) => count > 0);
  return (
    <Link href={step.href} tabIndex={-1} className="group flex h-full flex-col-reverse gap-px px-[14%] hover:bg-ink/5">
      {parts.map(({ label, fill, count }) => (
        <span
          key={label}
          className={clsx('min-h-0.5 rounded-xs', fill)}
          style={{ height: `${(100 * count) / top}%` }}
        />
      ))}
      <span
        className={clsx(
          'pointer-events-none absolute top-0 z-10 mx-1 hidden w-max flex-col gap-1 rounded-lg border bg-raised px-3 py-2 text-ink shadow-pop sm:group-hover:flex',
          flip ? 'right-full' : 'left-full',
        )}
      >
        <span className="font-medium">{step.name}</span>
        {parts.map(({ label, fill, count }) => (
          <span key={label} className="flex items-center gap-2">
            <Swatch fill={fill} />
            <span className="mr-auto pr-3 text-muted">{label}</span>
            {formatNumber(count)}
          </span>
        ))}
      </span>
    </Link>
  );
}
