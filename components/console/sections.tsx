import { Bot, FlaskConical, Inbox, LayoutDashboard, Plug, ScrollText, Settings, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Permission, Principal } from '@/lib/policy/admission/authorize';
import type { Attention } from './attention-signals';
import { can } from './can';

export interface Section {
  href: string;
  label: string;
  icon: ReactNode;
  permission: Permission;
  count?: number;
  /** What `count` counts, for a screen reader. */
  counts?: string;
}

export function sectionsFor(person: Principal, attention: Attention): Section[] {
  const sections: Section[] = [
    { href: '/', label: 'Overview', icon: <LayoutDashboard />, permission: 'console.read' },
    {
      href: '/approvals',
      label: 'Approvals',
      icon: <Inbox />,
      permission: 'approvals.read',
      count: attention.pendingCards,
      counts: 'waiting',
    },
    {
      href: '/connections',
      label: 'Connections',
      icon: <Plug />,
      permission: 'console.read',
      count: attention.changedTools + attention.connectionsDown,
      counts: 'to look at',
    },
    { href: '/agents', label: 'Agents', icon: <Bot />, permission: 'console.read' },
    { href: '/playground', label: 'Playground', icon: <FlaskConical />, permission: 'admin.integrations.manage' },
    { href: '/activity', label: 'Activity', icon: <ScrollText />, permission: 'console.read' },
    {
      href: '/screens',
      label: 'Screens',
      icon: <ShieldCheck />,
      permission: 'console.read',
      count: attention.withheldResults,
      counts: 'withheld',
    },
    { href: '/settings', label: 'Settings', icon: <Settings />, permission: 'account.own' },
  ];
  return sections.filter(({ permission }) => can(person, permission));
}

const settingsPages: { href: string; label: string; permission: Permission }[] = [
  { href: '/settings/people', label: 'People', permission: 'admin.people.manage' },
  { href: '/settings/tokens', label: 'Admin tokens', permission: 'admin.people.manage' },
  { href: '/settings/notifications', label: 'Notifications', permission: 'approvals.read' },
  { href: '/settings/phone', label: 'Phone', permission: 'approvals.decide' },
  { href: '/settings/retention', label: 'Retention', permission: 'admin.settings.manage' },
  { href: '/settings/account', label: 'Your account', permission: 'account.own' },
];

export const settingsPagesFor = (person: Principal) =>
  settingsPages.filter(({ permission }) => can(person, permission));
