# Marks this folder as a test suite for jtreg.
