import { PageNotFound } from '@/components/console/dead-ends';

export default function NotFound() {
  return (
    <main className="grid min-h-dvh place-items-center">
      <PageNotFound />
    </main>
  );
}
