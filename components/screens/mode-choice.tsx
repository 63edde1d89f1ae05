import { Segmented } from '@/components/ui/segmented';

interface ModeChoiceProps<Value> {
  label: string;
  value: Value;
  options: { value: Value; label: string; effect: string }[];
  onChange(value: Value): void;
}

export function ModeChoice<Value extends string>(props: ModeChoiceProps<Value>) {
  return (
    <div className="flex flex-wrap items-center gap-x-6 gap-y-2">
      <div className="min-w-0 flex-1 basis-64">
        <p className="font-medium text-sm">{props.label}</p>
        <p className="text-muted text-sm">{props.options.find(({ value }) => value === props.value)?.effect}</p>
      </div>
      <Segmented {...props} />
    </div>
  );
}
