const posix = ['HOME', 'LANG', 'LC_ALL', 'LOGNAME', 'PATH', 'SHELL', 'TERM', 'TMPDIR', 'TZ', 'USER'];

const windows = [
  ...['APPDATA', 'COMSPEC', 'HOMEDRIVE', 'HOMEPATH', 'LOCALAPPDATA', 'PATH', 'PATHEXT', 'PROCESSOR_ARCHITECTURE'],
  ...['PROGRAMDATA', 'PROGRAMFILES', 'PROGRAMFILES(X86)', 'SYSTEMDRIVE', 'SYSTEMROOT', 'TEMP', 'TMP', 'USERNAME'],
  ...['USERPROFILE', 'WINDIR'],
];

/** Without these, a server behind a company's proxy reaches nothing. */
const network = [
  ...['ALL_PROXY', 'HTTP_PROXY', 'HTTPS_PROXY', 'NO_PROXY'].flatMap((name) => [name, name.toLowerCase()]),
  ...['CURL_CA_BUNDLE', 'NODE_EXTRA_CA_CERTS', 'REQUESTS_CA_BUNDLE', 'SSL_CERT_DIR', 'SSL_CERT_FILE'],
];

/** What a server's process is given: a short list from Gatehouse's environment, then the connection's own. */
export function childEnvironment(
  own: Record<string, string> = {},
  parent: Record<string, string | undefined> = process.env,
  platform = process.platform,
): Record<string, string> {
  const fold = (name: string) => (platform === 'win32' ? name.toUpperCase() : name);
  const inherited = new Set([...(platform === 'win32' ? windows : posix), ...network]);
  for (const name of Object.keys(own)) inherited.delete(fold(name));
  const basics = Object.entries(parent).filter(([name, value]) => value !== undefined && inherited.has(fold(name)));
  return Object.fromEntries([...basics, ...Object.entries(own)]) as Record<string, string>;
}
