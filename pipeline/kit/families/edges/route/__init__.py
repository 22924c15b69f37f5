"""One route along the links, from a start to an end, with counts along the edges."""
