#!/usr/bin/env python3
from korttikerho.cli import main

if __name__ == "__main__":
    main()
