/** Where the console is served from: the public URL, and the host of this request, which the server has checked. */
export function ownOrigins(publicUrl: string, headers?: Headers): string[] {
  const { origin, host } = new URL(publicUrl);
  const requested = headers?.get('host');
  return requested && requested !== host ? [origin, `http://${requested}`] : [origin];
}

export const loopbackNames = ['localhost', '127.0.0.1', '[::1]'];
