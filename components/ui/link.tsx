import NextLink from 'next/link';
import type { ComponentProps } from 'react';

export type LinkProps = ComponentProps<typeof NextLink>;

// Every live refresh empties the prefetch cache, and Next.js would then ask again for each link on the screen.
export function Link(props: LinkProps) {
  return <NextLink prefetch={false} {...props} />;
}
