"""Running the code that someone handed in, inside its own interpreter."""
