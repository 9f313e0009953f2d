/** The server checks these itself. Here they only spare the organiser a refusal. */
export const MOST_NAME_LETTERS = 40;
export const MOST_ROUNDS = 30;

/** With so many tables of real cards, nobody plays on a phone. */
export const ALL_TABLES = 100;
