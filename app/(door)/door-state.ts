import { headers } from 'next/headers';
import { consoleRuntime } from '@/lib/server/console-runtime';

export interface DoorPageProps {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

/** All that a page may know before sign-in. */
export async function doorState() {
  const { publicUrl, signInOptions, viewer } = consoleRuntime();
  const { hasOwner, singleSignOn } = await signInOptions();
  const [provider] = singleSignOn;
  return {
    hasOwner,
    singleSignOn: provider && { label: provider.label, publicUrl },
    person: await viewer(await headers()),
  };
}
