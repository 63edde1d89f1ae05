import { Checkbox } from '@/components/ui/checkbox';
import { type NotificationKind, notificationKinds } from '@/lib/notifications/notification';
import { kindLabels } from './wording';

export function KindChoice({
  kinds,
  onChange,
}: {
  kinds: NotificationKind[];
  onChange(kinds: NotificationKind[]): void;
}) {
  return (
    <fieldset className="flex flex-col gap-2">
      <legend className="mb-2 font-medium text-sm">Tell it of</legend>
      {notificationKinds.map((kind) => (
        <Checkbox
          key={kind}
          label={kindLabels[kind]}
          checked={kinds.includes(kind)}
          onCheckedChange={(on) =>
            onChange(notificationKinds.filter((each) => (each === kind ? on : kinds.includes(each))))
          }
        />
      ))}
    </fieldset>
  );
}
