import sys

from puzzle_explorer.cli.main import main

sys.exit(main())
