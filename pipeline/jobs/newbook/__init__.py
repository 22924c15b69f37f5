"""Make a new book or a book's next volume, and add or replace its puzzles."""
