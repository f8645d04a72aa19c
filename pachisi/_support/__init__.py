"""Language, numbers, checks on arguments, files and progress: what every layer uses."""
