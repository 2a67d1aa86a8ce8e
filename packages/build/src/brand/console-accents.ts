import type { Colord } from 'colord';

/** WCAG asks 4.5 of text. The rest is for rows that are shaded. */
const CONTRAST = 6;

function accentsOn(surface: string, accent: Colord, step: number): string {
  let ink = accent;
  while (ink.contrast(surface) < CONTRAST) ink = ink.lighten(step);
  return `--accent: ${ink.toHex()}; --accent-wash: color-mix(in srgb, ${accent.toHex()} 12%, var(--surface))`;
}

/** The console's accent: the brand's, made as much darker or lighter as it takes to be read in each scheme. */
export function consoleAccents(accent: Colord): string {
  return [
    `:root { ${accentsOn('#fff', accent, -0.01)} }`,
    `@media (prefers-color-scheme: dark) { :root { ${accentsOn('#181c24', accent, 0.01)} } }`,
  ].join('\n');
}
