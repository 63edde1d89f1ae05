'use client';

import { PageFailed } from '@/components/console/dead-ends';

export default function RootError({ retry }: { retry(): void }) {
  return (
    <main className="grid min-h-dvh place-items-center">
      <PageFailed retry={retry} />
    </main>
  );
}
