/** The bits of an input's `buttons` that actions may have. */
export const BUTTON_BITS: readonly number[] = [1, 2, 4, 8, 32, 64, 128];

/** The bit that no action may have. In a game with an aim stick, it is set while the player is not aiming. */
export const AUTO_AIM = 16;
