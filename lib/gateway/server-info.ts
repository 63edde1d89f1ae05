import manifest from '@/package.json';

export const serverInfo = { name: 'gatehouse', title: 'Gatehouse', version: manifest.version };
