// Starts the second download. The stage asks for it again, and reports any failure.
import('./renderer.ts').catch(() => undefined);
