"""The same as `upstander run`."""

import sys

from upstander.cli import main

if __name__ == "__main__":
    main(["run", *sys.argv[1:]])
