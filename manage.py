#!/usr/bin/env python3
from tutoring.cli import main

if __name__ == "__main__":
    main()
