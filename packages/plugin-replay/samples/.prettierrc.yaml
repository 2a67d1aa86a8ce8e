# The samples stay byte for byte as they were saved.
requirePragma: true
