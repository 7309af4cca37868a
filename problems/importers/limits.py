"""How much one import may hold."""

MAX_MEGABYTES = 20
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_PROBLEMS = 20_000
MAX_PARTS = 50  # Hints, common errors or lines of reasoning, for one problem.
MAX_CHOICES = 26
MAX_DEPTH = 20
MAX_CELLS = 3_000_000
MAX_UNPACKED_MEGABYTES = 100

TOO_LARGE = f"The file is over the limit of {MAX_MEGABYTES} MB. Split it into smaller files."
TOO_MANY = f"The file is over the limit of {MAX_PROBLEMS:,} problems. Split it into smaller files."
TOO_DEEP = f"The file has lists nested more than {MAX_DEPTH} deep, which no problem needs."
