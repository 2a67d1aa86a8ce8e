import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';

/** What a QR code holds, and what a screen reader calls it. */
export interface QrCodeProps {
  readonly text: string;
  readonly label: string;
  /** Gives it a size. */
  readonly class?: string;
}

/** Black on white with a quiet border, whatever the theme. Import it only from a screen that is loaded lazily. */
export function QrCode({ text, label, class: className }: QrCodeProps): JSX.Element {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { ecc: 'M', border: 3 });
    return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('') };
  }, [text]);
  return (
    <svg class={className} viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
