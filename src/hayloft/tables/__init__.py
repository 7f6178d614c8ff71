"""Live tables: seats, dealing, the race and views. They need no web server and no threads."""
