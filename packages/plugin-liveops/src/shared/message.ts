/** The longest message for the title screen, in UTF-16 units. */
export const MAX_MESSAGE_LENGTH = 200;
