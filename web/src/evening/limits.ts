/** The server checks these itself. Here they only spare the organiser a refusal. */
export const MOST_NAME_LETTERS = 40;
export const MOST_ROUNDS = 30;
export const MOST_TABLES = 100;
