"""What people make, kept as they make it. docs/saves.md describes the files."""
