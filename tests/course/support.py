from pachisi._course.sources import source_paths

NUMBERS = list(source_paths("en"))
