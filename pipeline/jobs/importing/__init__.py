"""Turn other programs' files, and images, into puzzle files."""
