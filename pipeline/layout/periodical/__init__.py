"""An issue of a periodical: one page of any shape, with the answers to the issue before."""
