import { redirect } from 'next/navigation';
import { viewer } from '@/app/_server/query';
import { settingsPagesFor } from '@/components/console/sections';

export default async function SettingsPage() {
  const [first] = settingsPagesFor(await viewer());
  redirect(first?.href ?? '/settings/account');
}
