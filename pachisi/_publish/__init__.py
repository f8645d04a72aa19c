"""The course in the forms that a teacher hands out."""
