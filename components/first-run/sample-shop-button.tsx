'use client';

import { Store } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { perform } from '@/components/console/perform';
import { Button } from '@/components/ui/button';
import { toast } from '@/components/ui/toast';
import { firstStop, tourPath } from './sample-shop';

/** Adds the shop and has its agent ask for a deletion, so that the tour opens on a card. */
export function SampleShopButton({ primary }: { primary?: boolean }) {
  const router = useRouter();
  const [starting, setStarting] = useState(false);

  async function start() {
    setStarting(true);
    const shop = await perform('addSampleShop', {});
    const asked = shop.ok
      ? await perform('callAsAgent', { agentId: shop.data.agentId, name: firstStop.tool, arguments: firstStop.args })
      : shop;
    if (asked.ok) return router.push(tourPath);
    toast.error(asked.error.message);
    setStarting(false);
  }

  return (
    <Button variant={primary ? 'primary' : 'secondary'} icon={<Store />} pending={starting} onClick={start}>
      {starting ? 'Starting the shop…' : 'Try the sample shop'}
    </Button>
  );
}
