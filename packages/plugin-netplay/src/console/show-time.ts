/** An ISO 8601 time in the operator's own zone, with the zone's name. */
export function showTime(iso: string): string {
  const shown = { month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit', timeZoneName: 'short' } as const;
  return new Date(iso).toLocaleString(undefined, shown);
}
