import { MAX_PILOTS } from '@fourship/core/sim';
import { colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import names from 'colord/plugins/names';
import * as z from 'zod/mini';

extend([a11y, names]);

/** The game's page, behind everything. */
export const BACKGROUND = '#03040c';

/** WCAG's least for large text and graphics. */
const MIN_CONTRAST = 3;

const line = (most: number): z.ZodMiniString<string> =>
  z
    .string()
    .check(
      z.trim(),
      z.minLength(1, 'it is empty'),
      z.maxLength(most),
      z.regex(/^[^\p{Cc}\p{Zl}\p{Zp}]*$/u, 'it must be one line, with no control characters'),
    );

const colour = z.string().check(
  z.trim(),
  z.refine((text) => colord(text).isValid(), 'it must be a colour, such as "#ffb840", "rgb(255 184 64)" or "orange"'),
  z.refine((text) => colord(text).alpha() === 1, 'it must not be transparent'),
  z.refine(
    (text) => colord(text).contrast(BACKGROUND) >= MIN_CONTRAST,
    "it is too dark to be seen on the game's black",
  ),
);

const pilotColours = z.array(colour).check(
  z.length(MAX_PILOTS, `it must have ${MAX_PILOTS} colours, one for each pilot`),
  z.refine(
    (all) => new Set(all.map((each) => colord(each).toHex())).size === all.length,
    'two pilots have the same colour',
  ),
);

/** The config's `brand`. */
export const brandSchema = z.partial(
  z.strictObject({
    name: line(40),
    description: line(200),
    icon: line(1000),
    pilotColours,
    accent: colour,
    fonts: z.partial(z.strictObject({ display: line(1000), text: line(1000) })),
  }),
);
