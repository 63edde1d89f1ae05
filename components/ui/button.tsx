'use client';

import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from './link';
import { Spinner } from './spinner';

const variants = {
  primary: 'bg-accent text-white shadow-xs hover:bg-accent-hover',
  secondary: 'border border-line-strong bg-surface text-ink shadow-xs hover:bg-sunken',
  ghost: 'text-muted hover:bg-sunken hover:text-ink',
  danger: 'bg-danger text-white shadow-xs hover:bg-danger-hover',
  'danger-outline': 'border border-line-strong bg-surface text-danger-ink shadow-xs hover:bg-danger-soft',
};

const sizes = {
  sm: 'h-9 gap-1.5 px-2.5 text-sm sm:h-7.5',
  md: 'h-10 gap-2 px-3.5 text-base sm:h-9',
  lg: 'h-11 gap-2 px-5 text-base',
  icon: 'size-9 sm:size-8',
};

interface Look {
  variant?: keyof typeof variants;
  size?: keyof typeof sizes;
  icon?: ReactNode;
  className?: string;
}

const classes = ({ variant = 'secondary', size = 'md', className }: Look) =>
  clsx(
    'inline-flex shrink-0 select-none items-center justify-center whitespace-nowrap rounded-lg font-medium',
    'disabled:pointer-events-none disabled:opacity-50 aria-disabled:cursor-progress aria-disabled:opacity-75',
    variants[variant],
    sizes[size],
    className,
  );

export type ButtonProps = Look & ComponentProps<'button'> & { pending?: boolean };

/** A pending button ignores presses but is not `disabled`, which would throw the keyboard's focus away. */
export function Button({ variant, size, icon, className, pending, onClick, children, ...props }: ButtonProps) {
  return (
    <button
      type="button"
      className={classes({ variant, size, className })}
      aria-disabled={pending || undefined}
      onClick={pending ? (event) => event.preventDefault() : onClick}
      {...props}
    >
      {pending ? <Spinner /> : icon}
      {children}
    </button>
  );
}

/** With `download` or `target` it is a plain link, which the router leaves alone. */
export function ButtonLink({
  variant,
  size,
  icon,
  className,
  children,
  ...props
}: Look & ComponentProps<'a'> & { href: string }) {
  const Anchor = props.download || props.target ? 'a' : Link;
  return (
    <Anchor className={classes({ variant, size, className })} {...props}>
      {icon}
      {children}
    </Anchor>
  );
}
