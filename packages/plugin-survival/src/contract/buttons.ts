import { AUTO_AIM } from '@fourship/kit/sim';

/** Survival's bits of an input's `buttons`. */
export const Button: {
  readonly warp: 1;
  readonly decoy: 2;
  readonly reload: 4;
  readonly interact: 8;
  readonly autoAim: 16;
} = {
  warp: 1,
  decoy: 2,
  reload: 4,
  interact: 8,
  autoAim: AUTO_AIM,
};
