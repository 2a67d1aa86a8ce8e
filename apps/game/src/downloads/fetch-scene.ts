// Runs first in the `title` script. The stage asks for this again, and reports any failure.
import('../stage/renderer.ts').catch(() => undefined);
