'use client';

import { Bell, ChevronsUpDown, LogOut, Monitor, Moon, Sun, UserRound } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Menu, MenuChoice, MenuItem, MenuSeparator } from '@/components/ui/menu';
import { toast } from '@/components/ui/toast';
import type { Principal } from '@/lib/policy/admission/authorize';
import { parseTheme, type Theme, themeCookie } from './theme';
import { useNotificationPermission } from './use-notification-permission';

const themes = [
  { value: 'system', label: 'Match the system', icon: <Monitor /> },
  { value: 'light', label: 'Light', icon: <Sun /> },
  { value: 'dark', label: 'Dark', icon: <Moon /> },
] as const;

async function signOut() {
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{}' };
  const response = await fetch('/api/auth/sign-out', request).catch(() => undefined);
  if (response?.ok) location.assign('/sign-in');
  else toast.error('You are still signed in: Gatehouse did not answer. Try again.');
}

export function AccountMenu({ person }: { person: Principal }) {
  const notifications = useNotificationPermission();
  const [theme, setTheme] = useState<Theme>('system');
  useEffect(() => setTheme(parseTheme(document.documentElement.dataset.theme)), []);

  function chooseTheme(next: Theme) {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
    document.cookie = `${themeCookie}=${next}; path=/; max-age=31536000; samesite=lax`;
    document.documentElement.dataset.theme = next;
    setTheme(next);
  }

  return (
    <Menu
      align="start"
      trigger={
        <button
          type="button"
          className="flex w-full items-center gap-2.5 rounded-lg px-2 py-1.5 text-left hover:bg-sunken"
        >
          <span
            aria-hidden="true"
            className="grid size-7 shrink-0 place-items-center rounded-full bg-accent-soft font-semibold text-accent-ink text-xs uppercase"
          >
            {[...person.name][0]}
          </span>
          <span className="min-w-0 flex-1">
            <span className="sr-only">Account: </span>
            <span className="block truncate font-medium text-sm">{person.name}</span>
            <span className="block text-muted text-xs capitalize">{person.role}</span>
          </span>
          <ChevronsUpDown className="text-faint" />
        </button>
      }
    >
      <MenuItem href="/settings/account" icon={<UserRound />}>
        Your account
      </MenuItem>
      {notifications.permission === 'default' && (
        <MenuItem icon={<Bell />} onSelect={notifications.request}>
          Notify me in this browser
        </MenuItem>
      )}
      <MenuSeparator />
      <MenuChoice label="Theme" value={theme} onChange={chooseTheme} options={themes} />
      <MenuSeparator />
      <MenuItem icon={<LogOut />} onSelect={signOut}>
        Sign out
      </MenuItem>
    </Menu>
  );
}
