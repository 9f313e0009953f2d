mod fairness;
mod guests;
mod host;
mod rounds;
mod same_cards;
mod seating;
mod spreadsheet;
mod standings;
