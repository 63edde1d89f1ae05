export type Theme = 'system' | 'light' | 'dark';

/** A cookie rather than local storage, so that the first paint is right without a script. */
export const themeCookie = 'gatehouse-theme';

export const parseTheme = (value: string | undefined): Theme =>
  value === 'light' || value === 'dark' ? value : 'system';
