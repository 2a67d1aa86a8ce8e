import type { Tour } from './tour.ts';
import { boards } from './tours/boards.ts';
import { career } from './tours/career.ts';
import { couch, hangar } from './tours/couch.ts';
import { hotseat } from './tours/hotseat.ts';
import { online } from './tours/online.ts';
import { phones } from './tours/phones.ts';
import { replays } from './tours/replays.ts';
import { share } from './tours/share.ts';
import { shell } from './tours/shell.ts';
import { survival } from './tours/survival.ts';

/** A new screen joins the sweep by being named in one of these. */
export const TOURS: Tour[] = [shell, couch, hangar, career, survival, replays, boards, share, online, phones, hotseat];
