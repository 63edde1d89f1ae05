'use client';

import clsx from 'clsx';
import { Check, Ellipsis } from 'lucide-react';
import { DropdownMenu as Primitive } from 'radix-ui';
import type { ReactNode } from 'react';
import { Button } from './button';
import { Link } from './link';

type MenuProps = { align?: 'start' | 'end'; children: ReactNode } & ({ label: string } | { trigger: ReactNode });

/** With `label` it opens from a "…" button of that name. */
export function Menu({ align = 'end', children, ...opener }: MenuProps) {
  return (
    <Primitive.Root modal={false}>
      <Primitive.Trigger asChild>
        {'trigger' in opener ? (
          opener.trigger
        ) : (
          <Button variant="ghost" size="icon" aria-label={opener.label} icon={<Ellipsis />} />
        )}
      </Primitive.Trigger>
      <Primitive.Portal>
        <Primitive.Content
          align={align}
          sideOffset={6}
          collisionPadding={8}
          className="z-50 min-w-52 animate-enter rounded-xl border bg-raised p-1 shadow-pop outline-none"
        >
          {children}
        </Primitive.Content>
      </Primitive.Portal>
    </Primitive.Root>
  );
}

const item =
  'flex h-10 cursor-pointer select-none items-center gap-2.5 rounded-lg px-2.5 outline-none data-disabled:cursor-default data-disabled:opacity-50 sm:h-8';
const plain = 'data-highlighted:bg-accent-soft [&>svg]:text-muted';

interface MenuItemProps {
  icon?: ReactNode;
  href?: string;
  download?: boolean;
  danger?: boolean;
  disabled?: boolean;
  onSelect?(): void;
  children: ReactNode;
}

export function MenuItem({ icon, href, download, danger, children, ...props }: MenuItemProps) {
  const Anchor = download ? 'a' : Link;
  return (
    <Primitive.Item
      asChild
      className={clsx(item, danger ? 'text-danger-ink data-highlighted:bg-danger-soft' : plain)}
      {...props}
    >
      {href ? (
        <Anchor href={href} download={download}>
          {icon}
          {children}
        </Anchor>
      ) : (
        <div>
          {icon}
          {children}
        </div>
      )}
    </Primitive.Item>
  );
}

interface MenuChoiceProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
  options: readonly { value: Value; label: string; icon?: ReactNode }[];
}

export function MenuChoice<Value extends string>({ label, value, onChange, options }: MenuChoiceProps<Value>) {
  return (
    <Primitive.RadioGroup aria-label={label} value={value} onValueChange={(next) => onChange(next as Value)}>
      <Primitive.Label className="px-2.5 py-1.5 text-muted text-xs">{label}</Primitive.Label>
      {options.map((option) => (
        <Primitive.RadioItem key={option.value} value={option.value} className={clsx(item, plain)}>
          {option.icon}
          {option.label}
          <Primitive.ItemIndicator className="ml-auto">
            <Check />
          </Primitive.ItemIndicator>
        </Primitive.RadioItem>
      ))}
    </Primitive.RadioGroup>
  );
}

export function MenuSeparator() {
  return <Primitive.Separator className="-mx-1 my-1 h-px bg-line" />;
}
