import { z } from 'zod';
import { defineSetting } from '@/lib/db/setting';
import { defaultScreenSettings, screenSettingsSchema } from '@/lib/policy/results/screen-settings';

export const screenSetting = defineSetting('screens', screenSettingsSchema, defaultScreenSettings);

/** The brake on every call, of every agent. */
export const pausedSetting = defineSetting('paused', z.boolean(), false);
