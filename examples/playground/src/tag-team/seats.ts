/** The player at this device. */
export const YOU = 0;

/** The player whom the bot answers for. */
export const COMPUTER = 1;
