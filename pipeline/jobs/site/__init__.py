"""A book's own site: plain files, with a page of hints and play for each puzzle."""
