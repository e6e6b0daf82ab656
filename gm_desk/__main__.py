"""`python -m gm_desk` is the `gm-desk` command."""

from gm_desk.cli.main import main

if __name__ == "__main__":
    main()
