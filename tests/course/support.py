from pachisi.course.sources import source_paths

NUMBERS = list(source_paths("en"))
