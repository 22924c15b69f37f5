"""The studio: a web interface to the jobs, served only to this computer."""
