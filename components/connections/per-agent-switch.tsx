import { Switch } from '@/components/ui/switch';

export function PerAgentSwitch(props: { checked: boolean; onCheckedChange(checked: boolean): void }) {
  return (
    <Switch
      label="One for each agent"
      hint="For a server that keeps state, such as a browser, so that no agent sees another's."
      {...props}
    />
  );
}
