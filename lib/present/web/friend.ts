export const NO_HELP_YET = "The bot's help is off until the game with your friend is over.";
