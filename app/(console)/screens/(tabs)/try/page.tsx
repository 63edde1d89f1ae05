import { connectionChoices } from '@/app/_server/connection-choices';
import { TryText } from '@/components/screens/try-text';

export const metadata = { title: 'Try text' };

export default async function TryTextPage() {
  return <TryText connections={await connectionChoices()} />;
}
