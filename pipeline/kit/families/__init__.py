"""What similar kinds share: a board, its stock techniques, their words and their drawing."""
