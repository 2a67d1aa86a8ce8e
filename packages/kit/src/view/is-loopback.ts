/** Whether an address leads to this machine alone, and so is no use in a link or a QR code for somebody else. */
export function isLoopback({ hostname }: URL): boolean {
  return /^(127(\.\d+){3}|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/.test(hostname);
}
