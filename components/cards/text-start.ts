const firstChars = 1200;
const firstLines = 16;

/** As much of a value as a card shows before "Show more". */
export const textStart = (text: string) => text.slice(0, firstChars).split('\n', firstLines).join('\n');
