"""Read a publisher's pictures, PDFs and text files, and prepare them for printing."""
