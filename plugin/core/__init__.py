"""Study files, staging directories and the translation loader."""
