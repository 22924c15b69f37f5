"""Print loose sheets: worksheets, keys, lessons, slides, the daily puzzle and pictures."""
