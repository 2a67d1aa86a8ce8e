// Runs first in the `index` script. The stage asks for this again, and reports any failure.
import('../stage/engine.ts').catch(() => undefined);
